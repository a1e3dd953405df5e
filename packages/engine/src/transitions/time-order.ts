/** A time and an entity for each of a list of things. */
export interface Stamps {
  readonly times: Float64Array;
  /** Where each entity's UTF-8 ends in `entityBytes`. It starts where the one before ends. */
  readonly entityEnds: Uint32Array;
  readonly entityBytes: Uint8Array;
}

/** As many as a double holds exactly, with 257 values for each. */
const BYTES_PER_KEY = 6;
/** The key that follows the last of an id. */
const ENDED = 0;
/** So few that the ends of all the buckets stay in the cache while they fill. */
const MAX_BUCKETS = 2048;
const MAX_INSERTED = 24;
/** Enough that times still part when a stray one, decades from the rest, stretches every bucket. */
const BUCKETS_PER_SLICE = 256;

/** Where one of several things starts, if each follows the one before. */
export function startOf(ends: Uint32Array, index: number): number {
  return index === 0 ? 0 : ends[index - 1];
}

export function countFrom(first: number, length: number): Uint32Array {
  const numbers = new Uint32Array(length);
  for (let at = 0; at < length; at++) numbers[at] = first + at;
  return numbers;
}

/** By time, then by entity as `compareText` has it. */
export function compareStamps(a: Stamps, aIndex: number, b: Stamps, bIndex: number): number {
  const later = a.times[aIndex] - b.times[bIndex];
  if (later !== 0) return later > 0 ? 1 : -1;
  for (let depth = 0; ; depth++) {
    const key = entityKey(a, aIndex, depth);
    const other = entityKey(b, bIndex, depth);
    if (key !== other || key === ENDED) return Math.sign(key - other);
  }
}

/** The indexes of a range, in the order of `compareStamps`. Equal ones keep their order. */
export function timeOrder(stamps: Stamps, from = 0, to = stamps.times.length): Uint32Array {
  const sorter = new Sorter(stamps, from, to);
  sorter.sort(0, to - from, 0);
  return sorter.order;
}

/**
 * Parts times into slices that follow one another, each about `length` long if ties allow. Gives where each slice
 * starts, and the place of each time. Within a slice they keep their order.
 */
export function timeSlices(times: Float64Array, length: number): { starts: number[]; places: Uint32Array } {
  const buckets = new Buckets(times, 0, times.length, Math.ceil(times.length / length) * BUCKETS_PER_SLICE);
  const sliceOf = new Uint32Array(buckets.starts.length);
  const starts = [0];
  buckets.starts.forEach((start, bucket) => {
    if (start - starts[starts.length - 1] >= length) starts.push(start);
    sliceOf[bucket] = starts.length - 1;
  });
  const places = new Uint32Array(times.length);
  const next = Uint32Array.from(starts);
  for (let index = 0; index < times.length; index++) places[index] = next[sliceOf[buckets.of(times[index])]]++;
  return { starts, places };
}

/** The next few bytes of an entity's id, as a number that sorts as they do. */
function entityKey(stamps: Stamps, index: number, depth: number): number {
  const start = startOf(stamps.entityEnds, index) + depth * BYTES_PER_KEY;
  const end = stamps.entityEnds[index];
  let key = ENDED;
  for (let at = start; at < start + BYTES_PER_KEY; at++)
    key = key * 257 + (at < end ? rank(stamps.entityBytes[at]) : 0);
  return key;
}

/** UTF-8 sorts as UTF-16 does, except that UTF-16 has U+E000 to U+FFFF last. These two bytes lead those characters. */
function rank(byte: number): number {
  return 1 + (byte === 0xee || byte === 0xef ? byte + 0x10 : byte);
}

/** Equal spans from the least of some keys to the greatest. */
class Buckets {
  /** Where each would start if the keys were in order. */
  readonly starts: Uint32Array;
  readonly #least: number;
  readonly #scale: number;

  constructor(keys: Float64Array, from: number, to: number, count: number) {
    let least = Infinity;
    let greatest = -Infinity;
    for (let at = from; at < to; at++) {
      if (keys[at] < least) least = keys[at];
      if (keys[at] > greatest) greatest = keys[at];
    }
    this.#least = least;
    this.#scale = least < greatest ? (count - 0.5) / (greatest - least) : 0;
    const starts = new Uint32Array(least < greatest ? count : 1);
    for (let at = from; at < to; at++) starts[this.of(keys[at])]++;
    for (let bucket = starts.length - 1, start = to; bucket >= 0; bucket--) {
      start -= starts[bucket];
      starts[bucket] = start;
    }
    this.starts = starts;
  }

  of(key: number): number {
    return ((key - this.#least) * this.#scale) | 0;
  }
}

/**
 * A stable sort that calls no comparator. It deals a range into buckets, and each bucket likewise.
 * Where keys are equal, they are replaced by the next part of the entity's id.
 */
class Sorter {
  readonly order: Uint32Array;
  readonly #stamps: Stamps;
  readonly #keys: Float64Array;
  readonly #dealtOrder: Uint32Array;
  readonly #dealtKeys: Float64Array;

  constructor(stamps: Stamps, from: number, to: number) {
    const length = to - from;
    this.#stamps = stamps;
    this.#keys = stamps.times.slice(from, to);
    this.order = countFrom(from, length);
    this.#dealtOrder = new Uint32Array(length > MAX_INSERTED ? length : 0);
    this.#dealtKeys = new Float64Array(this.#dealtOrder.length);
  }

  /** `depth` is how many keys of the entity's id have been taken, those in the range included. */
  sort(from: number, to: number, depth: number): void {
    const keys = this.#keys;
    this.#sortByKey(from, to);
    for (let first = from, end = from + 1; first < to; first = end++) {
      while (end < to && keys[end] === keys[first]) end++;
      if (end - first === 1 || (depth > 0 && keys[first] === ENDED)) continue;
      for (let at = first; at < end; at++) keys[at] = entityKey(this.#stamps, this.order[at], depth);
      this.sort(first, end, depth + 1);
    }
  }

  #sortByKey(from: number, to: number): void {
    if (to - from <= MAX_INSERTED) {
      this.#insert(from, to);
      return;
    }
    const buckets = new Buckets(this.#keys, from, to, Math.min((to - from) >> 1, MAX_BUCKETS));
    if (buckets.starts.length === 1) return;
    let start = from;
    for (const end of this.#deal(from, to, buckets)) {
      if (end - start > 1) this.#sortByKey(start, end);
      start = end;
    }
  }

  /** Gives where each bucket ends. */
  #deal(from: number, to: number, buckets: Buckets): Uint32Array {
    const [keys, order, dealtKeys, dealtOrder] = [this.#keys, this.order, this.#dealtKeys, this.#dealtOrder];
    const places = buckets.starts;
    for (let at = from; at < to; at++) {
      const place = places[buckets.of(keys[at])]++;
      dealtKeys[place] = keys[at];
      dealtOrder[place] = order[at];
    }
    keys.set(dealtKeys.subarray(from, to), from);
    order.set(dealtOrder.subarray(from, to), from);
    return places;
  }

  #insert(from: number, to: number): void {
    const keys = this.#keys;
    const { order } = this;
    for (let next = from + 1; next < to; next++) {
      const key = keys[next];
      const index = order[next];
      let at = next;
      for (; at > from && keys[at - 1] > key; at--) {
        keys[at] = keys[at - 1];
        order[at] = order[at - 1];
      }
      keys[at] = key;
      order[at] = index;
    }
  }
}
