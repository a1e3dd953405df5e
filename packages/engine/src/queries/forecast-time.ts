import { InputError } from "../errors.ts";
import { instantOf } from "./instant.ts";

/** A caller who means "now" read its clock a little before the call arrived, perhaps on another machine. */
const STILL_NOW_MS = 10_000;

/** State is kept for the present only, so a time is good as long as nothing has changed since. */
export function refuseThePast(atMs: number, changedMs: number): void {
  if (atMs >= changedMs - STILL_NOW_MS) return;
  throw new InputError(
    "at_in_the_past",
    `"at" is ${instantOf(atMs)}, and things have changed since. Leave it out for now, or give a later time for a forecast.`,
  );
}
