import { randomUUID } from "node:crypto";
import type { LiveShard } from "../shards/live-shard.ts";
import type { Remote } from "../shards/pool.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import type { HistoryWorker } from "./history-worker.ts";

export type Worker = Remote<HistoryWorker>;

let turns = 0;

/** Runs `work` on one worker from start to end, and then frees whatever it kept there under `job`. Workers take turns. */
export function runJob<Result>(
  shards: ShardSet,
  work: (worker: Worker, job: string) => Promise<Result>,
): Promise<Result> {
  const ready = shards.all.filter(({ isReady }) => isReady);
  const shard: LiveShard = ready[turns++ % ready.length] ?? shards.all[0];
  const job = randomUUID();
  return shard.callPart("history", (worker) => work(worker, job).finally(() => worker.end(job)));
}
