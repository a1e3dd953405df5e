import type { Command } from "commander";
import { anyNumber, wholeNumber } from "./arguments.ts";
import { addReplayAction, type ReplayOptions } from "./replay-options.ts";

export interface RunOptions extends ReplayOptions {
  at?: string;
  top: number;
  score?: string;
  group?: string;
  over?: string;
  min?: number;
  entity?: string;
  explain?: boolean;
  out?: string;
  transitions?: string;
  report?: string;
}

export function declareRun(program: Command): void {
  const command = program
    .command("run")
    .description("replay files of events, and show what is hot and what is flagged")
    .option("--at <time|now>", "stop here, and leave out later events (default: the last event)")
    .option("--top <n>", "the length of each list", wholeNumber(1, 10_000), 10)
    .option("--score <name>", "rank by this score alone")
    .option("--group <name>", "rank inside one group of a score that has groupBy")
    .option("--over <score>", "rank by trend: a score's rate over the rate of this slower one")
    .option("--min <score>", "rank only entities whose score is at least this", anyNumber)
    .option("--entity <id>", "show this entity in full")
    .option("--explain", "with --entity, list the events that make up each score")
    .option("--out <file.csv>", "write every entity's scores and flags")
    .option("--transitions <file.ndjson>", "write every transition, in order of time")
    .option("--report <file.html>", "write a page with the lists and the leaders' curves, which opens offline");
  addReplayAction(command, async () => (await import("./run.ts")).run);
}
