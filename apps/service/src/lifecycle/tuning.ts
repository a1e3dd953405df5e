/** Sizes that suit real data. Tests make them small, to reach with a little data what takes a lot. */
export interface Tuning {
  /** A log starts a new file past this. */
  segmentBytes: number;
  /** How much of each log's sealed segments a start reads before it serves. The rest is checked afterwards. */
  checkBytes: number;
  /** How much journal is worth a snapshot of a state of some size. */
  snapshotAfterBytes(stateBytes: number): number;
  /** How much of a snapshot a worker copies before commands get a turn. */
  stepBytes: number;
  /** The most that writes under way may hold. */
  queueBytes: number;
  /** The longest that a worker applies or copies before reads get a turn. */
  sliceMs: number;
  /** How many entries of the journal's index are gathered in memory before they are stored. */
  indexEntries: number;
  /** How often transitions are stored, and a snapshot is considered. */
  roundMs: number;
}

export const DEFAULT_TUNING: Tuning = {
  segmentBytes: 64 << 20,
  checkBytes: 32 << 20,
  // Twice the state keeps snapshots to a third of what is written.
  snapshotAfterBytes: (stateBytes) => Math.max(64 << 20, 2 * stateBytes),
  stepBytes: 1 << 20,
  queueBytes: 256 << 20,
  sliceMs: 4,
  indexEntries: 1 << 18,
  roundMs: 1_000,
};
