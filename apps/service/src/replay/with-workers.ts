import { partOf, type Remote } from "../shards/pool.ts";
import type { ReplayWorker } from "./replay-worker.ts";
import { startPool } from "./start-pool.ts";

export type ReplayWorkers = Remote<ReplayWorker>[];

/**
 * Starts the workers for a replay of `files`, hands them to `use`, and ends them. This file imports next to nothing,
 * so that `use` can load the rest while the threads start and load their own code.
 */
export async function withWorkers<Result>(
  files: string[],
  count: number | undefined,
  use: (workers: ReplayWorkers) => Promise<Result>,
): Promise<Result> {
  const pool = await startPool(files, count);
  try {
    const threads = Array.from({ length: pool.size }, () => pool.start());
    const workers = threads.map((thread) => partOf(thread, "replay"));
    const loading = Promise.all(workers.map((worker) => worker.load()));
    // An idle worker's death would otherwise go unseen until the others had finished.
    const deaths = threads.map((thread) => thread.ended.then((error) => Promise.reject(error)));
    return await Promise.race([Promise.all([use(workers), loading]).then(([result]) => result), ...deaths]);
  } finally {
    await pool.close();
  }
}
