import type { Benchmark } from "./harness/benchmark.ts";
import { clusterRows } from "./rows/cluster.ts";
import { historyRows } from "./rows/history.ts";
import { ingestRows } from "./rows/ingest.ts";
import { presetRows } from "./rows/presets.ts";
import { queueRows } from "./rows/queue.ts";
import { readRows } from "./rows/reads.ts";
import { replayRows } from "./rows/replay.ts";
import { scaleRows } from "./rows/scale.ts";
import { soakRow } from "./rows/soak.ts";
import { storedRows } from "./rows/stored.ts";
import { whyRows } from "./rows/why.ts";
import { whyHttpRow } from "./rows/why-http.ts";
import { callSweep } from "./sweep/calls.ts";
import { commandSweep } from "./sweep/commands.ts";
import { librarySweep } from "./sweep/libraries.ts";

/** The tables of docs/performance.md, and their rows in order. */
export const tables: Record<string, Benchmark[]> = {
  peers: [...ingestRows, ...replayRows, ...whyRows, whyHttpRow, ...queueRows, ...readRows, ...storedRows],
  presets: presetRows,
  scale: [...scaleRows, soakRow],
  cluster: clusterRows,
  history: historyRows,
  sweep: [...commandSweep, ...callSweep, ...librarySweep],
};
