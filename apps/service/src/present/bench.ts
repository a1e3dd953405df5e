import bytes from "bytes";
import type { BenchReport } from "../bench/compare.ts";
import { table } from "./table.ts";
import { count, counted } from "./values.ts";

const LONGEST_BAR = 40;

type Result = BenchReport["results"][number];

const times = (speedUp: number): string => `${speedUp.toFixed(2)}x`;
const size = (byteCount: number): string => bytes(byteCount, { decimalPlaces: 0, unitSeparator: " " }) ?? "";
const latency = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;

export function benchText({ cores, events, entities, runs, sameAnswer, results }: BenchReport): string {
  const section = (title: string, headings: string[], cellsOf: (result: Result) => string[]): string => {
    const rows = results.map((result) => [
      `${result.workers}${result.moreWorkersThanCores ? "*" : ""}`,
      ...cellsOf(result),
    ]);
    return `${title}\n${table(["workers>", ...headings], rows)}`;
  };
  const fastest = Math.max(
    ...results.flatMap((result) => [result.replayEventsPerSecond, result.ingestEventsPerSecond]),
  );
  const bar = (perSecond: number): string => "█".repeat(Math.ceil((LONGEST_BAR * perSecond) / fastest));
  const chart = (["replay", "ingest"] as const).flatMap((job) =>
    results.map((result) => [job, String(result.workers), bar(result[`${job}EventsPerSecond`])]),
  );
  return [
    `${counted(events, "event")} about ${counted(entities, "entity", "entities")}, on ${counted(cores, "core")}; the median of ${counted(runs, "run")}`,
    section("Replay of files", ["events/s>", "speed-up>", "peak memory>"], (result) => [
      count(result.replayEventsPerSecond),
      times(result.replaySpeedUp),
      size(result.peakMemoryBytes),
    ]),
    section(
      "Durable ingest and reads, without HTTP",
      ["events/s>", "speed-up>", "state>", "write p50>", "p99>", "read p50>", "p99>"],
      (result) => [
        count(result.ingestEventsPerSecond),
        times(result.ingestSpeedUp),
        size(result.stateBytes),
        ...[result.writeP50Ms, result.writeP99Ms, result.readP50Ms, result.readP99Ms].map(latency),
      ],
    ),
    table(["job", "workers>", "events/s"], chart),
    ...(results.some((result) => result.moreWorkersThanCores) ? ["* More workers than cores."] : []),
    sameAnswer ? "Every worker count gave the same answer." : "The answers differ.",
  ].join("\n\n");
}
