import { crossingTime } from "@ebbline/core";

/** Lets 0.7 + 0.2 + 0.1 reach 1. */
const TOLERANCE = 1e-12;

/** A level that a decaying score reaches at `atLeast`, and stays at until it falls below `clearBelow`. */
export class Level {
  readonly atLeast: number;
  readonly clearBelow: number;
  readonly #reach: number = Number.NaN;
  readonly #stay: number = Number.NaN;
  readonly #ratePerMs: number = Number.NaN;

  constructor(ratePerMs: number, atLeast: number, clearBelow: number = atLeast) {
    this.atLeast = atLeast;
    this.clearBelow = clearBelow;
    this.#ratePerMs = ratePerMs;
    this.#reach = atLeast * (1 - TOLERANCE);
    this.#stay = clearBelow * (1 - TOLERANCE);
  }

  /**
   * The last whole millisecond at the level, for a score that is `score` at `atMs` and is judged at `nowMs`.
   * `untilMs` is the answer before the score changed, which tells whether the level was already reached.
   */
  heldUntil(score: number, atMs: number, nowMs: number, untilMs: number): number {
    const stays = this.#lastAbove(this.#stay, score, atMs);
    if (this.#stay === this.#reach || untilMs >= nowMs) return stays;
    return this.#lastAbove(this.#reach, score, atMs) >= nowMs ? stays : -Infinity;
  }

  #lastAbove(threshold: number, score: number, atMs: number): number {
    // Solved from 0 and rounded before `atMs` is added, whose size would otherwise blur the fraction.
    return score >= threshold ? atMs + Math.floor(crossingTime(score, 0, threshold, this.#ratePerMs)) : -Infinity;
  }
}
