import { ServiceError } from "../../service-error.ts";
import type { LiveShard } from "../../shards/live-shard.ts";
import { parcelOf } from "../../shards/parcel.ts";
import { type Pool, partOf } from "../../shards/pool.ts";
import { GroupMemory, type SharedGroup } from "../../shards/shared-group.ts";
import type { Journal, LogRecord } from "../../storage/storage.ts";
import { ahead } from "../ahead.ts";
import type { ModelEntry } from "../entries.ts";
import { isStale } from "./remap-records.ts";

/** So that a worker that has finished a group need not wait for the others. */
const GROUPS_AHEAD = 2;

export interface Rebuild {
  entry: ModelEntry;
  journal: Journal;
  /** Mapping cannot pause, so it is done on spare threads. */
  pool: Pick<Pool, "borrow">;
  workers: Pick<LiveShard, "call">[];
  /** Told after each run of records how much memory the successors take. It may throw to give up. */
  onProgress?(bytes: number): void;
}

/** Takes every worker's successor through the journal up to a record, from wherever it stands. Resolves with the bytes read. */
export async function rebuild(
  { entry, journal, pool, workers, onProgress }: Rebuild,
  through: number,
): Promise<number> {
  const reached = await Promise.all(workers.map((worker) => worker.call((host) => host.beginSuccessor(entry))));
  if (!entry.rebuild) return 0;
  const memory = new GroupMemory();
  let bytesRead = 0;
  const remap = async (records: LogRecord[]): Promise<LogRecord[]> => {
    for (const { payload } of records) bytesRead += payload.length;
    if (!records.some((record) => isStale(entry, record))) return records;
    const payloads = await pool.borrow(async (thread) =>
      partOf(thread, "history").remap(entry, await parcelOf(records)),
    );
    return records.map((record, at) => ({ ...record, payload: payloads[at] ?? record.payload }));
  };
  const rehearse = async (group: SharedGroup): Promise<number> => {
    const sizes = await Promise.all(workers.map((worker) => worker.call((host) => host.rehearse(group))));
    memory.release(group);
    return sizes.reduce<number>((total, size) => total + (size ?? lost()), 0);
  };
  const runs = journal.read(Math.max(Math.min(...reached) + 1, journal.firstSequence), through);
  const groups = ahead(runs, 2 * workers.length, async (records) => memory.share(await remap(records)));
  for await (const bytes of ahead(groups, GROUPS_AHEAD, rehearse)) onProgress?.(bytes);
  return bytesRead;
}

export function lost(): never {
  const message = "A worker ended while the new model was being built. The old model goes on. Try again.";
  throw new ServiceError("unavailable", message, { retryAfterMs: 1_000 });
}
