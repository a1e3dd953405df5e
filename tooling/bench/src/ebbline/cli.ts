import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Workspace } from "../harness/workspace.ts";
import { PLAIN_ENVIRONMENT } from "../processes/child.ts";

export const EBBLINE = fileURLToPath(new URL("../../../../apps/service/bin/ebbline.js", import.meta.url));

/** What `ebbline run --json` prints. */
export interface RunResult {
  events: number;
  entities: number;
  top: Record<string, { entity: string; score: number }[]>;
  flags: Record<string, { raises: number; count: number }>;
  desires?: Record<string, { firings: number }>;
}

/** Has a process write its peak resident kilobytes to descriptor 3 as it exits. */
const REPORT_PEAK = `data:text/javascript,import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs Node to its end, and returns what it printed on each descriptor. */
export function node(args: string[], cwd?: string): string[] {
  const { status, output } = spawnSync(process.execPath, args, {
    cwd,
    env: PLAIN_ENVIRONMENT,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${output[2]}`);
  return output as string[];
}

/** On 2 workers, unless the options say otherwise. */
export function ebblineRun(file: string, model: string, ...options: string[]): RunResult {
  return JSON.parse(node([EBBLINE, ...runArguments(file, model), ...options])[1]);
}

/** The same, with the most memory that the process held at once. */
export function ebblineRunWithPeak(file: string, model: string): RunResult & { peakBytes: number } {
  const [, printed, , peak] = node(["--import", REPORT_PEAK, EBBLINE, ...runArguments(file, model)]);
  return { ...JSON.parse(printed), peakBytes: 1024 * Number(peak) };
}

export function modelFile(workspace: Workspace, name: string, model: object): Promise<string> {
  return workspace.file(`${name}.json`, (path) => writeFileSync(path, JSON.stringify(model)));
}

function runArguments(file: string, model: string): string[] {
  return ["run", file, "--model", model, "--json", "--workers", "2"];
}
