import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { safeLines } from "../present/terminal.ts";
import { declareAuthoring } from "./authoring-options.ts";
import { declareBench } from "./bench-options.ts";
import { declareMove } from "./cluster-options.ts";
import { declareDemo } from "./demo-options.ts";
import { declareImport } from "./import-options.ts";
import { declareLearn } from "./learn-options.ts";
import { declareRun } from "./run-options.ts";
import { declareServe } from "./serve-options.ts";
import { declareWhy } from "./why-options.ts";

/** Every command, declared. Each loads its own code only when it runs, so that none slows another's start. */
export function createProgram(): Command {
  const program = new Command("ebbline")
    .description("How hot, when to act and why: exact answers over timestamped events.")
    .version(manifest.version)
    .configureOutput({ outputError: (message, write) => write(safeLines(message)) })
    .exitOverride();
  declareRun(program);
  declareLearn(program);
  declareAuthoring(program);
  declareWhy(program);
  declareServe(program);
  declareImport(program);
  declareMove(program);
  declareBench(program);
  declareDemo(program);
  return program;
}
