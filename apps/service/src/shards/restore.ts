import type { SlotRange } from "@ebbline/engine/shard";
import { Annals } from "../history/annals.ts";
import { prepareHost } from "../history/model-change/prepare-host.ts";
import { changesModel } from "../ingest/entry.ts";
import { readCheckpoint, SHARED_PART, slotPart } from "../lifecycle/checkpoint.ts";
import type { Snapshot, Storage } from "../storage/storage.ts";
import { reusedMemory } from "./large-bytes.ts";
import type { LiveHost } from "./live-host.ts";
import { parcelOf } from "./parcel.ts";
import type { Pool, Remote } from "./pool.ts";

/** Slots on their way at once, so that the worker restores one while the next are read. */
const LANES = 3;

/** Brings an empty shard up to a sequence: the latest snapshot, then the journal. */
export async function restore(
  host: Remote<LiveHost>,
  slots: SlotRange,
  storage: Storage,
  pool: Pool,
  through: number,
): Promise<void> {
  const snapshot = await storage.snapshots.latest();
  const from = snapshot ? await restoreSnapshot(host, slots, snapshot).finally(() => snapshot.close()) : 0;
  for await (const records of storage.journal.read(from + 1, through)) {
    let start = 0;
    for (const [index, record] of records.entries()) {
      if (!changesModel(record)) continue;
      await host.catchUp(await parcelOf(records.slice(start, index)));
      await prepareHost(host, storage.journal, pool, record);
      start = index;
    }
    await host.catchUp(await parcelOf(records.slice(start)));
  }
}

/** Resolves with the sequence that every slot has. */
async function restoreSnapshot(host: Remote<LiveHost>, slots: SlotRange, snapshot: Snapshot): Promise<number> {
  const annals = await Annals.savedIn(snapshot);
  if (annals) await host.reopen(annals.epoch.model.checked);
  await host.restoreShared(await snapshot.get(SHARED_PART));
  let next = slots.from;
  const lanes = Array.from({ length: LANES }, async () => {
    // Reused, or the process would hold the whole snapshot as garbage beside the state that it became.
    const allocate = reusedMemory(SharedArrayBuffer);
    while (next < slots.to) await host.restoreSlot(await snapshot.get(slotPart(next++), allocate));
  });
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === "rejected") throw lane.reason;
  return (await readCheckpoint(snapshot)).from;
}
