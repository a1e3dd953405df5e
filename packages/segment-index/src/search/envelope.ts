import type { Kernel } from "@ebbline/core";

const STEPS = 512;

/**
 * An upper bound on several kernels at once, read from tables. A logarithm and an exponential for every segment
 * in the window would cost more than all the rest of a search.
 */
export class Envelope {
  readonly #stepsPerMs: number;
  readonly #steps = new Float64Array(STEPS);
  /** The highest value at any lag up to the end of each step, and at any lag from its start on. */
  readonly #upTo = new Float64Array(STEPS);
  readonly #from = new Float64Array(STEPS);

  constructor(kernels: readonly Kernel[], withinMs: number) {
    // Dividing by a power of two is exact, so a lag never lands in a neighbouring step.
    const stepMs = 2 ** Math.ceil(Math.log2((withinMs + 1) / (STEPS - 1)));
    this.#stepsPerMs = 1 / stepMs;
    for (const kernel of kernels) {
      for (let step = 0; step * stepMs <= kernel.withinMs; step++) {
        this.#steps[step] = Math.max(this.#steps[step], kernel.max(step * stepMs, (step + 1) * stepMs));
      }
    }
    this.#upTo.set(this.#steps);
    this.#from.set(this.#steps);
    for (let step = 1; step < STEPS; step++) this.#upTo[step] = Math.max(this.#upTo[step], this.#upTo[step - 1]);
    for (let step = STEPS - 2; step >= 0; step--) this.#from[step] = Math.max(this.#from[step], this.#from[step + 1]);
  }

  /** At least the value at a lag from 0 to `withinMs`. */
  at(lagMs: number): number {
    return this.#steps[(lagMs * this.#stepsPerMs) | 0];
  }

  /** At least the largest value at any lag from `fromMs` to `toMs`. */
  max(fromMs: number, toMs: number): number {
    const before = this.#upTo[this.#stepOf(toMs)];
    const after = this.#from[this.#stepOf(fromMs)];
    return Math.min(before, after);
  }

  #stepOf(lagMs: number): number {
    const step = lagMs * this.#stepsPerMs;
    if (step <= 0) return 0;
    return step < STEPS ? step | 0 : STEPS - 1;
  }
}
