import { basename } from "node:path";
import { parseArgs } from "node:util";
import type { DiaryOptions } from "@ebbline/testkit/diary";
import { accuracyOf, alarmSetsIn, learnAlarms, learnRepeated } from "./alarms.ts";
import { learnDiary } from "./diaries.ts";
import { heldOut, METHODS } from "./held-out.ts";
import { KNOWN_LINKS, learnMachines } from "./machines.ts";

// Usage: pnpm quality [FOLDER] [--seeds N]. With no folder of public data, only the seeded parts run.

const HOUR_MS = 3_600_000;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { seeds: { type: "string" } } });
const seeds = Array.from({ length: Number(values.seeds ?? 50) }, (_, at) => 1001 + at);

for (const folder of positionals) {
  scoreAlarms(folder);
  scoreMachines(folder);
}
if (positionals.length === 0) console.log("No folder was given, so the public data is skipped.\n");
scoreDiaries();
scoreHeldOut();

function scoreAlarms(folder: string): void {
  const runs = alarmSetsIn(folder).map((set) => ({ set, one: learnAlarms(set, 1), two: learnAlarms(set, 2) }));
  printTable(
    ["Alarms", "links", "edges", "precision", "recall", "F1"],
    runs.flatMap(({ set, two }) =>
      Object.entries({ all: two.edges, "direct only": two.edges.filter(({ via }) => !via) }).map(([kind, links]) => {
        const { edges, precision, recall, f1 } = accuracyOf(set, links);
        return [basename(set), kind, edges, precision.toFixed(3), recall.toFixed(3), f1.toFixed(3)];
      }),
    ),
  );
  printTable(
    ["Time", "1 worker", "2 workers", "same output", "ten times the history, 2 workers"],
    runs.map(({ set, one, two }) => {
      const { seconds } = learnRepeated(set, 10, 2);
      const tenfold = `${seconds.toFixed(1)} s (${(seconds / two.seconds).toFixed(1)}x)`;
      const same = one.printed === two.printed ? "yes" : "NO";
      return [basename(set), `${one.seconds.toFixed(1)} s`, `${two.seconds.toFixed(1)} s`, same, tenfold];
    }),
  );
}

function scoreMachines(folder: string): void {
  const found = learnMachines(folder);
  if (!found) return;
  const lags = spread(found.known.flatMap(({ lagMs }) => lagMs ?? []));
  printTable(
    ["Machines", "known links found", "other links into failures", "typical lags"],
    [["errors and failures", `${found.known.length} of ${KNOWN_LINKS.length}`, found.others.length, lags]],
  );
}

function scoreDiaries(): void {
  const diaries: Record<string, Omit<DiaryOptions, "seed">> = {
    "3 causes, a year": {},
    "3 causes, 120 days": { days: 120 },
    "3 causes, 10 people, 120 days": { people: 10, days: 120 },
    "no cause, a year": { strengths: [] },
    "no cause, 10 people, 120 days": { strengths: [], people: 10, days: 120 },
  };
  printTable(
    [`Diaries (${seeds.length} each)`, "all 3 found", "false links: mean", "most", "typical lags (true: 3h)"],
    Object.entries(diaries).map(([name, options]) => {
      const results = seeds.map((seed) => learnDiary({ ...options, seed }));
      const falseLinks = results.map((result) => result.falseLinks);
      const complete = options.strengths ? "-" : results.filter(({ found }) => found === 3).length;
      const lags = spread(results.flatMap(({ lagsMs }) => lagsMs));
      return [name, complete, (sumOf(falseLinks) / seeds.length).toFixed(2), Math.max(...falseLinks), lags];
    }),
  );
}

function scoreHeldOut(): void {
  printTable(
    ["True cause first", "outcomes", ...METHODS],
    [3, 6, 12].map((hours) => {
      const results = seeds.slice(0, 10).map((seed) => heldOut(seed, hours * HOUR_MS));
      const outcomes = sumOf(results.map((result) => result.outcomes));
      const shares = METHODS.map((method) => sumOf(results.map(({ right }) => right[method])) / outcomes);
      return [`lag ${hours}h`, outcomes, ...shares.map((share) => `${(100 * share).toFixed(1)}%`)];
    }),
  );
}

function spread(lagsMs: number[]): string {
  if (lagsMs.length === 0) return "-";
  return [Math.min(...lagsMs), Math.max(...lagsMs)].map((ms) => `${(ms / HOUR_MS).toFixed(1)}h`).join(" to ");
}

function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** In Markdown, as docs/learning.md shows it. */
function printTable(headings: string[], rows: (string | number)[][]): void {
  const lines = [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  if (rows.length > 0) console.log(`${lines.join("\n")}\n`);
}
