export const DAY_MS = 86_400_000;

const MAX_DAYS = 8192;

/** Remembers something that is costly to work out about each UTC day. */
export class DayCache<Fact> {
  readonly #facts = new Map<number, Fact>();
  readonly #workOut: (dayStartMs: number) => Fact;

  constructor(workOut: (dayStartMs: number) => Fact) {
    this.#workOut = workOut;
  }

  /** The fact about the day that holds an instant. */
  at(atMs: number): Fact {
    const day = Math.floor(atMs / DAY_MS) | 0;
    let fact = this.#facts.get(day);
    if (fact === undefined) {
      if (this.#facts.size === MAX_DAYS) this.#facts.clear();
      fact = this.#workOut(day * DAY_MS);
      this.#facts.set(day, fact);
    }
    return fact;
  }
}
