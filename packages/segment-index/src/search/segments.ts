import type { EventStore } from "../store/event-store.ts";
import { Timelines } from "../store/timelines.ts";
import { Digest } from "./digest.ts";

/** Up to this many events, scanning a segment is quicker than knowing anything about it. */
const SMALL_SEGMENT = 16;
const DIGESTS_BETWEEN_SWEEPS = 1024;
const EVENTS_BETWEEN_SWEEPS = 4_000_000;
/** Estimates: a digest with its pairs, and an event's place in two rankings. */
const BYTES_A_DIGEST = 1024;
const BYTES_A_DIGESTED_EVENT = 24;

/** Timelines, with a digest of each large segment that searches have lately reached. */
export class Segments {
  readonly timelines: Timelines;
  readonly #store: EventStore;
  readonly #digests = new Map<number, { digest: Digest; size: number }>();
  #digestedEvents = 0;
  #sweepAtDigests = DIGESTS_BETWEEN_SWEEPS;
  #sweepAtEvents = EVENTS_BETWEEN_SWEEPS;

  constructor(store: EventStore, segmentMs: number) {
    this.#store = store;
    this.timelines = new Timelines(store, segmentMs, (segment) => this.#drop(segment));
  }

  get bytesUsed(): number {
    const digestBytes = this.#digests.size * BYTES_A_DIGEST + this.#digestedEvents * BYTES_A_DIGESTED_EVENT;
    return this.timelines.bytesUsed + digestBytes;
  }

  /** The segment's digest if it has one already. */
  known(segment: number): Digest | undefined {
    if (this.timelines.size(segment) <= SMALL_SEGMENT) return undefined;
    const digest = this.#digests.get(segment)?.digest;
    if (digest) digest.used = true;
    return digest;
  }

  /** The segment's digest, unless it is too small to be worth one. */
  digest(segment: number): Digest | undefined {
    const size = this.timelines.size(segment);
    const known = this.known(segment);
    if (known || size <= SMALL_SEGMENT) return known;
    if (this.#digests.size >= this.#sweepAtDigests || this.#digestedEvents >= this.#sweepAtEvents) this.#sweep();
    const digest = new Digest(this.#store, this.timelines, segment);
    this.#digests.set(segment, { digest, size });
    this.#digestedEvents += size;
    return digest;
  }

  #drop(segment: number): void {
    if (this.timelines.size(segment) <= SMALL_SEGMENT) return;
    this.#digestedEvents -= this.#digests.get(segment)?.size ?? 0;
    this.#digests.delete(segment);
  }

  /** Drops what no search has used since the last sweep, so that memory follows the window, not the history. */
  #sweep(): void {
    for (const [segment, { digest }] of this.#digests) {
      if (digest.used) digest.used = false;
      else this.#drop(segment);
    }
    this.#sweepAtDigests = this.#digests.size + DIGESTS_BETWEEN_SWEEPS;
    this.#sweepAtEvents = this.#digestedEvents + EVENTS_BETWEEN_SWEEPS;
  }
}
