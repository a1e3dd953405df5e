import type { Rates } from "../protocol.ts";
import type { Design, Subject } from "./design.ts";

/**
 * Entities' background rates are taken to vary like an exponential distribution around their mean: each entity's own
 * history is joined by this many outcomes at the mean rate.
 */
export const PRIOR_OUTCOMES = 1;

/** The rate of outcomes at each row of a design, and its parts. */
export class Intensity {
  /** For the row last given to `caused`: the rate of each of its entries. */
  readonly parts: Float64Array;
  readonly #design: Design;
  readonly #strengths: Float64Array;
  readonly #densities: Float64Array;
  readonly #rhythm: Float64Array;
  readonly #meanPerMs: number;

  constructor(design: Design, rates: Rates) {
    this.parts = new Float64Array(design.widestRow);
    this.#design = design;
    this.#strengths = new Float64Array(rates.strengths);
    this.#densities = new Float64Array(rates.densities);
    this.#rhythm = new Float64Array(rates.rhythm);
    this.#meanPerMs = rates.backgroundPerMs;
  }

  /** The subject's own background, shrunk towards the mean, at that time of day and week. */
  background({ background, spanMs }: Subject, row: number): number {
    const level =
      background === undefined
        ? this.#meanPerMs
        : (background + PRIOR_OUTCOMES) / (spanMs + PRIOR_OUTCOMES / this.#meanPerMs);
    return level * this.#rhythm[this.#design.dayPhases[row]] * this.#rhythm[this.#design.weekPhases[row]];
  }

  /** All but the background. It leaves each entry's part in `parts`. */
  caused(row: number): number {
    const { firstEntries, terms, cells, weights } = this.#design;
    const { parts } = this;
    const strengths = this.#strengths;
    const densities = this.#densities;
    const first = firstEntries[row];
    const end = firstEntries[row + 1];
    let sum = 0;
    for (let entry = first; entry < end; entry++) {
      const part = strengths[terms[entry]] * densities[cells[entry]] * weights[entry];
      parts[entry - first] = part;
      sum += part;
    }
    return sum;
  }
}
