import { jsonSection } from "@ebbline/engine/shard";
import type { Snapshot, SnapshotDraft } from "../storage/storage.ts";

export const SHARED_PART = "shared";
export const slotPart = (slot: number): string => `slot-${slot}`;

/** Where a snapshot stands in the logs. Commands go on while its slots are copied, so it spans a range of them. */
export interface Checkpoint {
  /** Every slot has the commands up to here, so recovery applies those that follow. */
  from: number;
  /** No slot has a later command. The transitions and receipts of those up to here are stored. */
  through: number;
  clockMs: number;
  /** The least number of transitions that the log must reach. */
  transitions: number;
}

export const NO_CHECKPOINT: Checkpoint = { from: 0, through: 0, clockMs: 0, transitions: 0 };

export function writeCheckpoint(draft: SnapshotDraft, checkpoint: Checkpoint): Promise<void> {
  return draft.put(["checkpoint", jsonSection(checkpoint)]);
}

export async function readCheckpoint(snapshot: Snapshot): Promise<Checkpoint> {
  return JSON.parse(new TextDecoder().decode(await snapshot.get("checkpoint")));
}
