import type { Benchmark } from "./harness/benchmark.ts";
import { queueRows } from "./rows/queue.ts";
import { whyRows } from "./rows/why.ts";

/** The tables of docs/performance.md, and their rows in order. */
export const tables: Record<string, Benchmark[]> = {
  peers: [...whyRows, ...queueRows],
};
