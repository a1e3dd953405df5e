/** Sizes that suit real data. Tests make them small, to reach with a little data what takes a lot. */
export interface Tuning {
  /** A log starts a new file past this. */
  segmentBytes: number;
  /** The least journal that is worth a snapshot. */
  snapshotAfterBytes: number;
  /** How much of a snapshot a worker copies before commands get a turn. */
  stepBytes: number;
  /** The most that writes under way may hold. */
  queueBytes: number;
  /** The longest that a worker applies or copies before reads get a turn. */
  sliceMs: number;
}

export const DEFAULT_TUNING: Tuning = {
  segmentBytes: 64 << 20,
  snapshotAfterBytes: 64 << 20,
  stepBytes: 4 << 20,
  queueBytes: 256 << 20,
  sliceMs: 4,
};
