import type { Annals } from "../history/annals.ts";
import type { Follower } from "../ingest/follower.ts";
import type { Receipts } from "../ingest/receipts.ts";
import { DamagedDataError } from "../storage/damage.ts";
import type { Storage } from "../storage/storage.ts";
import { type Checkpoint, NO_CHECKPOINT, readCheckpoint } from "./checkpoint.ts";

/** Reads where the latest snapshot stands with its receipts and annals, and checks that the logs meet it. */
export async function loadCheckpoint(storage: Storage, receipts: Receipts, annals: Annals): Promise<Checkpoint> {
  const snapshot = await storage.snapshots.latest();
  const checkpoint = snapshot
    ? await receipts
        .restore(snapshot)
        .then(() => annals.restore(snapshot))
        .then(() => readCheckpoint(snapshot))
        .finally(() => snapshot.close())
    : NO_CHECKPOINT;

  const { journal, transitions, places } = storage;
  if (journal.firstSequence > checkpoint.from + 1) {
    const fault = `is missing or too old: the journal starts at record ${journal.firstSequence}`;
    throw new DamagedDataError(places.snapshot, fault);
  }
  if (journal.lastSequence < checkpoint.through) {
    const fault = `is cut short: it ends at record ${journal.lastSequence}, and the snapshot has ${checkpoint.through}`;
    throw new DamagedDataError(places.journal, fault);
  }
  if (transitions.count < checkpoint.transitions) {
    const fault = `is cut short: it ends at transition ${transitions.count}, and there were ${checkpoint.transitions}`;
    throw new DamagedDataError(places.transitions, fault);
  }
  if (transitions.lastCommand > journal.lastSequence) {
    const fault = `is cut short: it ends at record ${journal.lastSequence}, and ${transitions.lastCommand} was applied`;
    throw new DamagedDataError(places.journal, fault);
  }
  return checkpoint;
}

/** Applies the journal's tail, reading one run ahead of the workers. */
export async function applyTail({ journal }: Storage, follower: Follower): Promise<void> {
  for await (const records of journal.read(follower.sequence + 1, journal.lastSequence)) {
    follower.take(records);
    await follower.reach(records[0].sequence - 1);
  }
  await follower.reach(journal.lastSequence);
}
