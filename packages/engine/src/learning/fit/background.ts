import { type Cycle, cyclesOf } from "../phases.ts";
import { fitSteps } from "./steps.ts";
import { sumOf } from "./sum.ts";

/** Jeffreys' prior for a Poisson rate, which keeps a stretch with no outcomes from being called impossible. */
export const HALF_AN_OUTCOME = 0.5;

/** The rate of outcomes that have no cause, and how it moves with the time of day and the day of the week. */
export class Background {
  /** The time for which entities were watched, added up. */
  readonly watchedMs: number;
  perMs: number;
  /** By phase: what the rate is multiplied by, and which stretch of equal multipliers the phase is in. */
  readonly rhythm: number[];
  readonly stretchOf: number[];
  readonly #cycles: Cycle[];
  readonly #phasesMs: number[];

  constructor(outcomes: number, phasesMs: number[], unitMs: number) {
    this.#cycles = cyclesOf(unitMs);
    this.#phasesMs = phasesMs;
    this.watchedMs = sumOf(within(this.#cycles[0], phasesMs));
    this.perMs = outcomes / this.watchedMs;
    this.rhythm = phasesMs.map(() => 1);
    this.stretchOf = phasesMs.map(() => 0);
  }

  updateLevel(credits: number[]): void {
    this.perMs = (sumOf(within(this.#cycles[0], credits)) + HALF_AN_OUTCOME) / this.watchedMs;
  }

  updateRhythm(credits: number[]): void {
    const uncaused = sumOf(within(this.#cycles[0], credits));
    let stretch = 0;
    for (const cycle of this.#cycles) {
      const steps = fitSteps(within(cycle, credits), within(cycle, this.#phasesMs));
      const heights = steps.map(
        ({ count, exposure }) => (count + HALF_AN_OUTCOME) / ((uncaused * exposure) / this.watchedMs + HALF_AN_OUTCOME),
      );
      const mean = sumOf(steps.map(({ exposure }, step) => heights[step] * exposure)) / this.watchedMs;
      steps.forEach(({ from, to }, step) => {
        this.rhythm.fill(heights[step] / mean, cycle.first + from, cycle.first + to);
        this.stretchOf.fill(stretch++, cycle.first + from, cycle.first + to);
      });
    }
  }
}

function within({ first, count }: Cycle, byPhase: number[]): number[] {
  return byPhase.slice(first, first + count);
}
