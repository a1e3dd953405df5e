import type { Timelines } from "../store/timelines.ts";
import type { SegmentQueue } from "./segment-queue.ts";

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

/** Notes what a search does with each segment. */
export class PlanRecorder {
  readonly #timelines: Timelines;
  readonly #mostListed: number;
  readonly #listed: PlannedSegment[] = [];
  #taken = 0;
  #scanned = 0;
  #highestPruned = 0;

  constructor(timelines: Timelines, mostListed: number) {
    this.#timelines = timelines;
    this.#mostListed = mostListed;
  }

  /** For a segment taken from the queue. */
  record(segment: number, bound: number, scanned: boolean): void {
    this.#taken++;
    if (scanned) this.#scanned++;
    else this.#highestPruned = Math.max(this.#highestPruned, bound);
    if (this.#mostListed > 0) this.#list(segment, bound, scanned);
  }

  /** Whatever is still in the queue was pruned. */
  finish(left: SegmentQueue, eventsScored: number): Plan {
    const segments = this.#taken + left.size;
    const pruned = segments - this.#scanned;
    const stoppingBound = pruned > 0 ? Math.max(this.#highestPruned, left.topBound) : null;
    const plan = { segments, scanned: this.#scanned, pruned, eventsScored, stoppingBound };
    if (this.#mostListed === 0) return plan;
    for (const [segment, bound] of left) this.#list(segment, bound, false);
    return { ...plan, detail: mostTelling(this.#listed, this.#mostListed) };
  }

  #list(segment: number, bound: number, scanned: boolean): void {
    const timelines = this.#timelines;
    const events = timelines.size(segment);
    this.#listed.push({ fromMs: timelines.firstMs(segment), toMs: timelines.lastMs(segment), events, bound, scanned });
  }
}
