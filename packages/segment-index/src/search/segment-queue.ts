import { withRoom } from "../store/rows.ts";

/** The segments of one search, as a binary heap with the highest bound first. Its memory serves every search. */
export class SegmentQueue {
  #bounds = new Float64Array(0);
  #segments = new Int32Array(0);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** The highest bound, or 0 if the queue is empty. */
  get topBound(): number {
    return this.#size > 0 ? this.#bounds[0] : 0;
  }

  get topSegment(): number {
    return this.#segments[0];
  }

  /** Empties the queue, with room for `count` segments. `append` them, then call `order`. */
  reset(count: number): void {
    this.#bounds = withRoom(this.#bounds, count);
    this.#segments = withRoom(this.#segments, count);
    this.#size = 0;
  }

  append(segment: number, bound: number): void {
    this.#bounds[this.#size] = bound;
    this.#segments[this.#size++] = segment;
  }

  order(): void {
    for (let at = (this.#size >> 1) - 1; at >= 0; at--) this.#sink(at, this.#segments[at], this.#bounds[at]);
  }

  lowerTop(bound: number): void {
    this.#sink(0, this.#segments[0], bound);
  }

  pop(): void {
    this.#size--;
    this.#sink(0, this.#segments[this.#size], this.#bounds[this.#size]);
  }

  *[Symbol.iterator](): Generator<[segment: number, bound: number]> {
    for (let at = 0; at < this.#size; at++) yield [this.#segments[at], this.#bounds[at]];
  }

  #sink(from: number, segment: number, bound: number): void {
    const bounds = this.#bounds;
    const segments = this.#segments;
    const size = this.#size;
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && bounds[child + 1] >= bounds[child]) child++;
      if (bounds[child] <= bound) break;
      bounds[at] = bounds[child];
      segments[at] = segments[child];
      at = child;
    }
    bounds[at] = bound;
    segments[at] = segment;
  }
}
