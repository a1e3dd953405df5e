import type { Command } from "commander";
import { addReplayAction, type ReplayOptions } from "./replay-options.ts";

export interface LearnOptions extends ReplayOptions {
  at?: string;
  all?: boolean;
  out?: string;
  report?: string;
}

export function declareLearn(program: Command): void {
  const command = program
    .command("learn")
    .description("find which features tend to come before each outcome, and how long before")
    .option("--at <time|now>", "learn only from events up to this time (default: all of them)")
    .option("--all", "list every link that was tested, as --json does")
    .option("--out <model.yaml>", "write the model with what was learned, for `ebbline why`")
    .option("--report <file.html>", "write a page with the links and lags, which opens offline");
  addReplayAction(command, async () => (await import("./learn.ts")).learnFromFiles);
}
