import type { Annals } from "../history/annals.ts";
import type { Follower } from "../ingest/follower.ts";
import type { Receipts } from "../ingest/receipts.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import type { SnapshotDraft, Storage } from "../storage/storage.ts";
import { type Checkpoint, SHARED_PART, writeCheckpoint } from "./checkpoint.ts";

export interface SnapshotContext {
  storage: Storage;
  shards: ShardSet;
  follower: Follower;
  receipts: Receipts;
  annals: Annals;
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
  const elsewhere = await shards.copySlots(draft, context.stepBytes, from);

  // What these commands brought cannot be worked out again from slots that have them, so it is stored first.
  const through = Math.max(follower.sentSequence, elsewhere);
  await follower.reach(through);
  const checkpoint = { from, through, clockMs: follower.clockMs, transitions: storage.transitions.count };
  await storage.transitions.flush();
  await receipts.save(draft, checkpoint.clockMs);
  await draft.put(context.annals.save());
  await writeCheckpoint(draft, checkpoint);
  return checkpoint;
}
