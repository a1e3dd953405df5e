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
    const workers = Array.from({ length: pool.size }, () => partOf(pool.start(), "replay"));
    // Loaded only now, so that it loads while the threads start.
    const { feed } = await import("./feed.ts");
    return await use(await feed(workers, files, settings));
  } finally {
    await pool.close();
  }
}
