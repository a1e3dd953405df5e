const LIMB = 2 ** 26;

/**
 * A sum that comes out the same in any order, and so on any number of shards. Each term is cut to a multiple of
 * 2^-52 and added exactly. Terms are rates in units of the background, whose own 1 makes finer digits meaningless.
 */
export class RateSum {
  #carried = 0n;
  #whole = 0;
  #high = 0;
  #low = 0;
  #terms = 0;

  /** Takes a term that is 0 or more. */
  add(term: number): void {
    let whole = Math.floor(Math.min(term, 1e280));
    const fraction = (term % 1 || 0) * LIMB;
    if (whole >= LIMB) {
      this.#carried += BigInt(whole) << 52n;
      whole = 0;
    }
    this.#whole += whole;
    this.#high += Math.floor(fraction);
    this.#low += Math.floor((fraction - Math.floor(fraction)) * LIMB);
    if (++this.#terms === LIMB) this.#carry();
  }

  /** Exact, and plain JSON. */
  toString(): string {
    this.#carry();
    return this.#carried.toString();
  }

  static total(sums: string[]): number {
    return Number(sums.reduce((total, sum) => total + BigInt(sum), 0n)) / LIMB / LIMB;
  }

  #carry(): void {
    this.#carried += (BigInt(this.#whole) << 52n) + (BigInt(this.#high) << 26n) + BigInt(this.#low);
    this.#whole = this.#high = this.#low = this.#terms = 0;
  }
}
