/** The work that one search did. */
export interface Plan {
  /** Those inside the kernel's window: `scanned + pruned`. */
  segments: number;
  scanned: number;
  pruned: number;
  /** The events whose kernel was worked out. */
  eventsScored: number;
  /** The highest bound among the pruned segments. Null if none was pruned. */
  stoppingBound: number | null;
  /** When asked for: the segments in order of time. */
  detail?: PlannedSegment[];
}

export interface PlannedSegment {
  /** The times of its first and last events. */
  fromMs: number;
  toMs: number;
  events: number;
  bound: number;
  scanned: boolean;
}

/** The `count` segments that say most (those scanned, then those with the highest bounds), in order of time. */
export function mostTelling<Segment extends PlannedSegment>(segments: Segment[], count: number): Segment[] {
  return segments
    .toSorted((a, b) => Number(b.scanned) - Number(a.scanned) || b.bound - a.bound)
    .slice(0, count)
    .sort((a, b) => a.fromMs - b.fromMs);
}
