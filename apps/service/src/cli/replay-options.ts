import type { Command } from "commander";
import type { FileOptions } from "../decode/options.ts";
import { type ReplayWorkers, withWorkers } from "../replay/with-workers.ts";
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

type ReplayAction<Options> = (workers: ReplayWorkers, files: string[], options: Options) => Promise<void>;

/** Declares what every command that replays files takes. The command's own code loads once its workers are starting. */
export function addReplayAction<Options extends ReplayOptions>(
  command: Command,
  load: () => Promise<ReplayAction<Options>>,
): void {
  command
    .argument("<files...>", "CSV, NDJSON, JSON or Excel files, gzipped or not; - is standard input")
    .option("--json", "print JSON in place of tables");
  addFileOptions(addModelOptions(addShardOptions(command))).action((files: string[], options: Options) =>
    withWorkers(files, options.workers, async (workers) => (await load())(workers, files, options)),
  );
}
