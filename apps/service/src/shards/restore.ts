import type { SlotRange } from "@ebbline/engine/shard";
import { transfer } from "comlink";
import { readCheckpoint, SHARED_PART, slotPart } from "../lifecycle/checkpoint.ts";
import type { Snapshot, Storage } from "../storage/storage.ts";
import type { LiveHost } from "./live-host.ts";
import type { Remote } from "./pool.ts";

const SLOTS_A_CALL = 8;
/** Reading runs ahead of the worker, which at first is still starting, but not by the whole snapshot. */
const MOST_BYTES_AHEAD = 64 << 20;

/** Brings an empty shard up to a sequence: the latest snapshot, then the journal. */
export async function restore(
  host: Remote<LiveHost>,
  slots: SlotRange,
  storage: Storage,
  through: number,
): Promise<void> {
  const snapshot = await storage.snapshots.latest();
  const from = snapshot ? await restoreSnapshot(host, slots, snapshot).finally(() => snapshot.close()) : 0;
  for await (const records of storage.journal.read(from + 1, through)) await host.catchUp(records);
}

/** Resolves with the sequence that every slot has. */
async function restoreSnapshot(host: Remote<LiveHost>, slots: SlotRange, snapshot: Snapshot): Promise<number> {
  const shared = await snapshot.get(SHARED_PART);
  let sent: Promise<unknown> = host.restoreShared(shared);
  let bytesAhead = 0;
  for (let from = slots.from; from < slots.to; from += SLOTS_A_CALL) {
    // It is awaited below, but may fail before then.
    sent.catch(() => {});
    const length = Math.min(SLOTS_A_CALL, slots.to - from);
    const parts = await Promise.all(Array.from({ length }, (_, index) => snapshot.get(slotPart(from + index))));
    for (const part of parts) bytesAhead += part.length;
    const buffers = parts.map(({ buffer }) => buffer as ArrayBuffer);
    sent = Promise.all([sent, host.restoreSlots(transfer(parts, buffers))]);
    if (bytesAhead < MOST_BYTES_AHEAD) continue;
    await sent;
    bytesAhead = 0;
  }
  await sent;
  return (await readCheckpoint(snapshot)).from;
}
