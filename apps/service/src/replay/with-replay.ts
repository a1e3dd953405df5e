import type { ReplayOptions } from "../cli/replay-options.ts";
import { partOf } from "../shards/pool.ts";
import type { Replay } from "./replay.ts";
import { startPool } from "./start-pool.ts";

export interface ReplaySettings extends ReplayOptions {
  /** The text of `--at`. Unset: the time of the last event. */
  at?: string;
  keepsTransitions?: boolean;
}

/** Replays files onto workers, hands them to `use` for questions, and ends them. */
export async function withReplay<Result>(
  files: string[],
  settings: ReplaySettings,
  use: (replay: Replay) => Promise<Result>,
): Promise<Result> {
  const pool = await startPool(files, settings.workers);
  try {
    const threads = Array.from({ length: pool.size }, () => pool.start());
    const workers = threads.map((thread) => partOf(thread, "replay"));
    // Loaded only now, so that it loads while the threads start and load their own code.
    const loading = Promise.all(workers.map((worker) => worker.load()));
    const replayed = import("./feed.ts").then(({ feed }) => feed(workers, files, settings));
    // An idle worker's death would otherwise go unseen until the others had finished.
    const deaths = threads.map((thread) => thread.ended.then((error) => Promise.reject(error)));
    return await Promise.race([Promise.all([replayed, loading]).then(([replay]) => use(replay)), ...deaths]);
  } finally {
    await pool.close();
  }
}
