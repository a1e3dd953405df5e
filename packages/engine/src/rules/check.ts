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

/** A condition that only an event can begin, and whose cell holds the last millisecond at which it holds. */
function fading(entity: Entity, cell: number, atMs: number): Verdict {
  const untilMs = entity.get(cell);
  return untilMs >= atMs ? signedTime(true, untilMs) : -Infinity;
}

/** `any` or `all` of fading conditions, read straight from their cells, and of other checks. */
export class Combination implements Check {
  /** 1 for `any` and -1 for `all`, since a minimum is the maximum of the negations, negated. */
  readonly #sign: number;
  readonly #cells: number[];
  readonly #others: Check[];

  constructor(kind: "any" | "all", cells: number[], others: Check[]) {
    this.#sign = kind === "any" ? 1 : -1;
    this.#cells = cells;
    this.#others = others;
  }

  at(entity: Entity, atMs: number): Verdict {
    const sign = this.#sign;
    const cells = this.#cells;
    const others = this.#others;
    let best = -Infinity;
    for (let index = 0; index < cells.length; index++) best = Math.max(best, sign * fading(entity, cells[index], atMs));
    for (let index = 0; index < others.length; index++) best = Math.max(best, sign * others[index].at(entity, atMs));
    return sign * best;
  }
}

export function negation(check: Check): Check {
  return { at: (entity, atMs) => -check.at(entity, atMs) };
}
