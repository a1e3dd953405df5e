import type { Follower } from "../ingest/follower.ts";
import type { Receipts } from "../ingest/receipts.ts";
import type { LiveShard } from "../shards/live-shard.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import type { SnapshotDraft, SnapshotPart, Storage } from "../storage/storage.ts";
import { type Checkpoint, SHARED_PART, slotPart, writeCheckpoint } from "./checkpoint.ts";

export interface SnapshotContext {
  storage: Storage;
  shards: ShardSet;
  follower: Follower;
  receipts: Receipts;
  /** How much a worker copies before commands get a turn. */
  stepBytes: number;
}

/** Copies the state a few slots at a time, between commands, and commits it whole. */
export async function takeSnapshot(context: SnapshotContext): Promise<Checkpoint> {
  const draft = await context.storage.snapshots.draft();
  try {
    const checkpoint = await fill(draft, context);
    await draft.commit();
    return checkpoint;
  } catch (error) {
    await draft.discard();
    throw error;
  }
}

async function fill(draft: SnapshotDraft, context: SnapshotContext): Promise<Checkpoint> {
  const { storage, shards, follower, receipts } = context;
  // A worker takes calls in order, so a copy has exactly the commands that were sent before it was asked for.
  let from = 0;
  const shared = await shards.all[0].call((host) => {
    from = follower.sentSequence;
    return host.copyShared();
  });
  await draft.put([SHARED_PART, shared]);
  const copies = await Promise.allSettled(shards.all.map((shard) => copySlots(shard, draft, context.stepBytes)));
  for (const copy of copies) if (copy.status === "rejected") throw copy.reason;

  // What these commands brought cannot be worked out again from slots that have them, so it is stored first.
  const through = follower.sentSequence;
  await follower.reach(through);
  const checkpoint = { from, through, clockMs: follower.clockMs, transitions: storage.transitions.count };
  await storage.transitions.flush();
  await receipts.save(draft, checkpoint.clockMs);
  await writeCheckpoint(draft, checkpoint);
  return checkpoint;
}

async function copySlots(shard: LiveShard, draft: SnapshotDraft, stepBytes: number): Promise<void> {
  for (let slot = shard.slots.from; slot < shard.slots.to; ) {
    const copies = await shard.call((host) => host.copySlots(slot, stepBytes));
    await draft.put(...copies.map((copy): SnapshotPart => [slotPart(slot++), copy]));
  }
}
