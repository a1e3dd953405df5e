import type { Command } from "commander";
import type { FileOptions } from "../decode/options.ts";
import { wholeNumber } from "./arguments.ts";
import { addFileOptions } from "./file-options.ts";
import { addModelOptions, type ModelOptions } from "./model-options.ts";

export interface ShardOptions {
  workers?: number;
  seed?: number;
}

export interface ReplayOptions extends ModelOptions, FileOptions, ShardOptions {
  json?: boolean;
}

export function addShardOptions(command: Command): Command {
  return command
    .option("--workers <n>", "threads to share the entities out to (default: one for each core)", wholeNumber(1, 256))
    .option("--seed <n>", "decides the desires' random draws (default: 0)", wholeNumber(0, 2 ** 32 - 1));
}

/** Declares what every command that replays files takes. */
export function addReplayOptions(command: Command): Command {
  command
    .argument("<files...>", "CSV, NDJSON, JSON or Excel files, gzipped or not; - is standard input")
    .option("--json", "print JSON in place of tables");
  return addFileOptions(addModelOptions(addShardOptions(command)));
}
