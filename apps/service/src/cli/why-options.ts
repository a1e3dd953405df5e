import { type Command, InvalidArgumentError } from "commander";
import { repeated, wholeNumber } from "./arguments.ts";
import { addReplayAction, type ReplayOptions } from "./replay-options.ts";

export interface WhyOptions extends ReplayOptions {
  outcome?: string;
  at?: string;
  entity?: string[];
  top: number;
  feature?: string;
  context?: Record<string, string>;
  explain?: boolean;
  report?: string;
}

export function declareWhy(program: Command): void {
  const command = program
    .command("why")
    .description("rank the earlier events most likely behind an outcome")
    .option("--outcome <type>", "the type of outcome (default: all of them, or with --at the model's only one)")
    .option("--at <time|now>", "explain an outcome at this time (default: every outcome in the files)")
    .option("--entity <id>", "whom it happened to; may be repeated (default: everyone)", repeated)
    .option("--top <n>", "the most causes to list for an outcome", wholeNumber(1, 10_000), 10)
    .option("--feature <name>", "list only causes that have this feature")
    .option("--context <name=value>", "a field for the `where` of rules; may be repeated", withField)
    .option("--explain", "show each score's factors, and what the search scanned and pruned")
    .option("--report <file.html>", "write a page with the latest outcomes' causes, which opens offline");
  addReplayAction(command, async () => (await import("./why.ts")).why);
}

function withField(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const equals = text.indexOf("=");
  if (equals < 1) throw new InvalidArgumentError("Write a name and a value, such as stress=7.");
  return { ...earlier, [text.slice(0, equals)]: text.slice(equals + 1) };
}
