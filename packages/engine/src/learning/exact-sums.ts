/**
 * Sums that come out the same in any order, and so with any number of shards. Each addend is first rounded to a
 * multiple of one power of two, chosen so that every sum up to `bound` in size is a whole number of them under 2^53:
 * floating-point addition is then exact.
 */
export class ExactSums {
  readonly #sums: Float64Array;
  readonly #shift: number;

  constructor(length: number, bound: number) {
    this.#sums = new Float64Array(length);
    this.#shift = 3 * 2 ** Math.ceil(Math.log2(bound));
  }

  add(at: number, addend: number): void {
    this.#sums[at] += addend + this.#shift - this.#shift;
  }

  /** Adds `scale` times each of the first `count` addends, at the places that are listed from `places[first]` on. */
  addEach(places: Int32Array, first: number, addends: Float64Array, count: number, scale: number): void {
    const sums = this.#sums;
    const shift = this.#shift;
    for (let at = 0; at < count; at++) sums[places[first + at]] += addends[at] * scale + shift - shift;
  }

  toArray(): number[] {
    return Array.from(this.#sums);
  }
}

/** Adds up the shards' replies: for each outcome, a record of lists of exact sums. */
export function addReplies<Sums extends Record<keyof Sums, number[]>>([total, ...others]: Sums[][]): Sums[] {
  for (const reply of others) {
    reply.forEach((sums, outcome) => {
      for (const name of Object.keys(sums) as (keyof Sums)[]) {
        const into: number[] = total[outcome][name];
        for (let at = 0; at < into.length; at++) into[at] += sums[name][at];
      }
    });
  }
  return total;
}
