import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { LearnedLink } from "@ebbline/engine";

const EBBLINE = fileURLToPath(new URL("../../../apps/service/bin/ebbline.js", import.meta.url));

export interface LearnRun {
  /** The significant links whose feature is not their own outcome. */
  edges: LearnedLink[];
  printed: string;
  seconds: number;
}

/** Runs `ebbline learn` with one of this folder's models, and times the whole process. */
export function runLearn(files: string[], model: string, workers: number): LearnRun {
  const modelPath = fileURLToPath(new URL(`../${model}`, import.meta.url));
  const args = [EBBLINE, "learn", ...files, "--model", modelPath, "--json", "--workers", String(workers)];
  const startMs = performance.now();
  const printed = execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: Infinity });
  const seconds = (performance.now() - startMs) / 1000;
  const { links } = JSON.parse(printed) as { links: LearnedLink[] };
  return { edges: links.filter((link) => link.significant && link.feature !== link.outcome), printed, seconds };
}
