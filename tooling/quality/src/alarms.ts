import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LearnedLink } from "@ebbline/engine";
import { type LearnRun, runLearn } from "./learn-command.ts";

export interface Accuracy {
  edges: number;
  precision: number;
  recall: number;
  f1: number;
}

/** The folder, or those in it, that hold an `alarms.csv` and a `true-edges.csv`. */
export function alarmSetsIn(folder: string): string[] {
  const folders = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  return folders.filter((each) => ["alarms.csv", "true-edges.csv"].every((file) => existsSync(join(each, file))));
}

export function learnAlarms(set: string, workers: number): LearnRun {
  return runLearn([join(set, "alarms.csv")], "alarms.yaml", workers);
}

/** Scores edges against the set's true ones. An edge that points the wrong way is simply wrong. */
export function accuracyOf(set: string, edges: LearnedLink[]): Accuracy {
  const truth = new Set(linesOf(join(set, "true-edges.csv")).slice(1));
  const right = edges.filter(({ feature, outcome }) => truth.has(`${feature},${outcome}`)).length;
  return {
    edges: edges.length,
    precision: right / Math.max(1, edges.length),
    recall: right / truth.size,
    f1: (2 * right) / (edges.length + truth.size),
  };
}

/** Learns from the set's history played `times` over, end to end. */
export function learnRepeated(set: string, times: number, workers: number): LearnRun {
  const [header, ...lines] = linesOf(join(set, "alarms.csv"));
  const column = header.split(",").indexOf("start_timestamp");
  const rows = lines.map((line) => line.split(","));
  const spanS = rows.reduce((latest, row) => Math.max(latest, Number(row[column])), 0) + 1;
  const repeated = Array.from({ length: times }, (_, turn) =>
    rows.map((row) => row.with(column, String(Number(row[column]) + turn * spanS)).join(",")),
  );
  const folder = mkdtempSync(join(tmpdir(), "ebbline-quality-"));
  try {
    writeFileSync(join(folder, "alarms.csv"), [header, ...repeated.flat()].join("\n"));
    return learnAlarms(folder, workers);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function linesOf(path: string): string[] {
  return readFileSync(path, "utf8").trim().split(/\r?\n/);
}
