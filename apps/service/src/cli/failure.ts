import { CommanderError } from "commander";
import { note } from "../present/terminal.ts";

/** 2 for bad usage or input, and 1 for a run that failed. */
export function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  return error instanceof Error && error.name === "InputError" ? 2 : 1;
}

export function reportFailure(error: unknown): void {
  // Commander has already printed its own.
  if (error instanceof CommanderError) return;
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  note(error instanceof Error ? ((isBug ? error.stack : undefined) ?? error.message) : String(error));
}
