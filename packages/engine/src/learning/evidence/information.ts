import { ExactSums } from "../exact-sums.ts";
import { PRIOR_OUTCOMES } from "./intensity.ts";
import { SparseVector } from "./sparse-vector.ts";

/**
 * The observed information about the logarithms of some rates: the sum over outcomes of the outer product of their
 * credits. Each entity's own background is eliminated as its last outcome passes (a Schur complement), so the matrix
 * does not grow with the entities.
 */
export class Information {
  readonly #size: number;
  readonly #sums: ExactSums;
  readonly #row: SparseVector;
  readonly #withBackground: SparseVector;
  #ofBackground = 0;

  constructor(size: number, outcomes: number) {
    this.#size = size;
    this.#sums = new ExactSums(size * size, 2 * outcomes);
    this.#row = new SparseVector(size);
    this.#withBackground = new SparseVector(size);
  }

  add(place: number, credit: number): void {
    this.#row.add(place, credit);
  }

  endOutcome(backgroundCredit: number): void {
    const { places, values, size } = this.#row;
    for (let at = 0; at < size; at++) this.#withBackground.add(places[at], backgroundCredit * values[places[at]]);
    this.#ofBackground += backgroundCredit * backgroundCredit;
    this.#drain(this.#row, 1);
  }

  endEntity(): void {
    this.#drain(this.#withBackground, -1 / (this.#ofBackground + PRIOR_OUTCOMES));
    this.#ofBackground = 0;
  }

  toArray(): number[] {
    return this.#sums.toArray();
  }

  #drain(vector: SparseVector, scale: number): void {
    const { places, values, size } = vector;
    for (let one = 0; one < size; one++) {
      const scaled = scale * values[places[one]];
      for (let other = one; other < size; other++) {
        const row = Math.min(places[one], places[other]);
        const column = Math.max(places[one], places[other]);
        this.#sums.add(row * this.#size + column, scaled * values[places[other]]);
      }
    }
    vector.clear();
  }
}
