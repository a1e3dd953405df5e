export const DAY_MS = 86_400_000;

const MAX_DAYS = 8192;
/** Most questions are about a few neighbouring days, and indexing by a day's low bits is faster than a Map. */
const RECENT_DAYS = 64;

/** Remembers something that is costly to work out about each UTC day. */
export class DayCache<Fact> {
  readonly #facts = new Map<number, Fact>();
  readonly #recentDays = new Int32Array(RECENT_DAYS);
  readonly #recentFacts = new Array<Fact | undefined>(RECENT_DAYS).fill(undefined);
  readonly #workOut: (dayStartMs: number) => Fact;

  constructor(workOut: (dayStartMs: number) => Fact) {
    this.#workOut = workOut;
  }

  /** The fact about the day that holds an instant. */
  at(atMs: number): Fact {
    const day = Math.floor(atMs / DAY_MS) | 0;
    const place = day & (RECENT_DAYS - 1);
    const recent = this.#recentFacts[place];
    if (recent !== undefined && this.#recentDays[place] === day) return recent;
    const fact = this.#lookUp(day);
    this.#recentDays[place] = day;
    this.#recentFacts[place] = fact;
    return fact;
  }

  #lookUp(day: number): Fact {
    let fact = this.#facts.get(day);
    if (fact === undefined) {
      if (this.#facts.size === MAX_DAYS) this.#facts.clear();
      fact = this.#workOut(day * DAY_MS);
      this.#facts.set(day, fact);
    }
    return fact;
  }
}
