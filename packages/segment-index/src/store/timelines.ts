import { BucketTrees } from "./bucket-trees.ts";
import type { EventStore } from "./event-store.ts";
import { NONE, RowPool, roomIn, withRoom } from "./rows.ts";

const BYTES_A_SEGMENT = 48;
const BYTES_AN_EVENT = 8;

/**
 * Each owner's events, cut into segments by time bucket. A segment is a row of a few columns and a chain through its
 * events, never an object: most hold one or two. Removal leaves a segment's range and heaviest weight as they were,
 * since they need only be bounds.
 */
export class Timelines {
  readonly #store: EventStore;
  readonly #segmentMs: number;
  readonly #onChange: (segment: number) => void;
  readonly #trees = new BucketTrees();
  readonly #pool = new RowPool();
  #firstMs = new Float64Array(0);
  #lastMs = new Float64Array(0);
  #heaviest = new Float64Array(0);
  #sizes = new Int32Array(0);
  #heads = new Int32Array(0);
  #room = 0;
  #next = new Int32Array(0);
  #previous = new Int32Array(0);

  constructor(store: EventStore, segmentMs: number, onChange: (segment: number) => void) {
    this.#store = store;
    this.#segmentMs = segmentMs;
    this.#onChange = onChange;
  }

  get bytesUsed(): number {
    return this.#pool.inUse * BYTES_A_SEGMENT + this.#store.size * BYTES_AN_EVENT;
  }

  add(owner: number, event: number): void {
    const timeMs = this.#store.timeMs(event);
    let segment = this.segmentAt(owner, timeMs);
    if (segment === NONE) segment = this.#open(owner, timeMs);
    else this.#onChange(segment);
    this.#firstMs[segment] = Math.min(this.#firstMs[segment], timeMs);
    this.#lastMs[segment] = Math.max(this.#lastMs[segment], timeMs);
    this.#heaviest[segment] = Math.max(this.#heaviest[segment], this.#store.weight(event));
    this.#sizes[segment]++;
    if (event >= this.#next.length) this.#next = withRoom(this.#next, event);
    if (event >= this.#previous.length) this.#previous = withRoom(this.#previous, event);
    this.#link(segment, event, this.#heads[segment]);
    this.#link(segment, NONE, event);
  }

  remove(owner: number, event: number): void {
    const segment = this.segmentAt(owner, this.#store.timeMs(event));
    this.#onChange(segment);
    this.#link(segment, this.#previous[event], this.#next[event]);
    if (--this.#sizes[segment] > 0) return;
    this.#trees.remove(owner, segment);
    this.#pool.giveBack(segment);
  }

  segmentAt(owner: number, timeMs: number): number {
    const segment = this.nearest(owner, timeMs, 1);
    return segment !== NONE && this.#trees.bucketOf(segment) === this.#bucketAt(timeMs) ? segment : NONE;
  }

  /** The segment whose bucket holds `timeMs`, or else the nearest later (1) or earlier (-1) one. */
  nearest(owner: number, timeMs: number, direction: 1 | -1): number {
    return this.#trees.nearest(owner, this.#bucketAt(timeMs), direction);
  }

  neighbour(owner: number, segment: number, direction: 1 | -1): number {
    return this.#trees.nearest(owner, this.#trees.bucketOf(segment) + direction, direction);
  }

  /** Appends the segments whose buckets meet a range of time, in order. */
  collect(owner: number, fromMs: number, toMs: number, into: number[]): number[] {
    this.#trees.collect(owner, this.#bucketAt(fromMs), this.#bucketAt(toMs), into);
    return into;
  }

  firstMs(segment: number): number {
    return this.#firstMs[segment];
  }

  lastMs(segment: number): number {
    return this.#lastMs[segment];
  }

  /** The largest weight, or 0 if none is positive. */
  heaviest(segment: number): number {
    return this.#heaviest[segment];
  }

  size(segment: number): number {
    return this.#sizes[segment];
  }

  /** The segment's latest arrival. `next` leads from it through the others, to NONE. */
  head(segment: number): number {
    return this.#heads[segment];
  }

  next(event: number): number {
    return this.#next[event];
  }

  events(segment: number): Int32Array {
    const events = new Int32Array(this.#sizes[segment]);
    for (let at = 0, event = this.#heads[segment]; event !== NONE; event = this.#next[event]) events[at++] = event;
    return events;
  }

  #bucketAt(timeMs: number): number {
    return Math.floor(timeMs / this.#segmentMs);
  }

  #link(segment: number, before: number, after: number): void {
    if (before === NONE) this.#heads[segment] = after;
    else this.#next[before] = after;
    if (after !== NONE) this.#previous[after] = before;
  }

  #open(owner: number, timeMs: number): number {
    const segment = this.#pool.take();
    if (segment >= this.#room) {
      this.#firstMs = withRoom(this.#firstMs, segment);
      this.#lastMs = withRoom(this.#lastMs, segment);
      this.#heaviest = withRoom(this.#heaviest, segment);
      this.#sizes = withRoom(this.#sizes, segment);
      this.#heads = withRoom(this.#heads, segment);
      this.#room = roomIn(this.#firstMs, this.#lastMs, this.#heaviest, this.#sizes, this.#heads);
    }
    this.#firstMs[segment] = timeMs;
    this.#lastMs[segment] = timeMs;
    this.#heaviest[segment] = 0;
    this.#heads[segment] = NONE;
    this.#trees.insert(owner, this.#bucketAt(timeMs), segment);
    return segment;
  }
}
