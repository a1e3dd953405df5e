import { isYes, signedTime, timeOf } from "@ebbline/scheduler/rows";
import type { Entity } from "../entities/entity.ts";

/**
 * Whether a condition holds at an instant, and through when that is certain if no event comes: a `signedTime`.
 *
 * In this form `any` is the maximum of its parts. If some hold, that is the one that holds longest; if none does, it
 * is the one that could begin to soonest. `all` is the minimum, and `not` the negation.
 */
export type Verdict = number;

export { isYes as holds, timeOf as throughMs };

/** A condition, ready to be asked of any entity. Asking changes nothing. */
export interface Check {
  at(entity: Entity, atMs: number): Verdict;
}

/**
 * `any` or `all` of other checks and of fading conditions: those that only an event can begin, and whose cell holds the
 * last millisecond at which they hold.
 */
export class Combination implements Check {
  /** 1 for `any` and -1 for `all`, since a minimum is the maximum of the negations, negated. */
  readonly #sign: number = 1;
  readonly #cells: number[];
  readonly #others: Check[];

  constructor(kind: "any" | "all", cells: number[], others: Check[]) {
    this.#sign = kind === "any" ? 1 : -1;
    this.#cells = cells;
    this.#others = others;
  }

  at(entity: Entity, atMs: number): Verdict {
    const untilMs = this.fadesMs(entity);
    const verdict = untilMs >= atMs ? signedTime(true, untilMs) : -Infinity;
    return this.#others.length === 0 ? verdict : this.#withOthers(verdict, entity, atMs);
  }

  /** The last millisecond at which its fading conditions, taken together, hold. */
  fadesMs(entity: Entity): number {
    const sign = this.#sign;
    const cells = this.#cells;
    if (cells.length === 0) return -sign * Infinity;
    let best = cells[0];
    for (let index = 1; index < cells.length; index++) {
      // Chosen by a mask, since no branch predictor can tell which condition will last longer.
      const isBetter = sign * entity.get(cells[index]) > sign * entity.get(best);
      best ^= (best ^ cells[index]) & -isBetter;
    }
    return entity.get(best);
  }

  #withOthers(verdict: Verdict, entity: Entity, atMs: number): Verdict {
    let best = this.#sign * verdict;
    for (let index = 0; index < this.#others.length && best < Infinity; index++) {
      best = Math.max(best, this.#sign * this.#others[index].at(entity, atMs));
    }
    return this.#sign * best;
  }
}

export function negation(check: Check): Check {
  return { at: (entity, atMs) => -check.at(entity, atMs) };
}
