import type { Batch } from "../batch/batch.ts";

/** A cursor on one event. It is moved from event to event, so none of them costs an object. */
export class Event {
  /** Unset for an event read back from the ledger, which keeps only the time and the measures. */
  batch: Batch | undefined;
  index = 0;
  timeMs = Number.NaN;
  /** Whether it replaces an event that has already had its effect. */
  isCorrection = false;
  #numbers: Float64Array = new Float64Array(0);
  #numbersAt = 0;
  #tests: Uint8Array = new Uint8Array(0);
  #testsAt = 0;

  moveTo(batch: Batch, index: number, timeMs: number): void {
    if (batch !== this.batch) {
      this.batch = batch;
      this.#numbers = batch.numbers;
      this.#tests = batch.tests;
    }
    this.index = index;
    this.timeMs = timeMs;
    this.#numbersAt = index * batch.numberCount;
    this.#testsAt = index * batch.testCount;
  }

  /** Stands for an event that is in no batch. */
  recall(timeMs: number, numbers: Float64Array, tests: Uint8Array): void {
    this.batch = undefined;
    this.timeMs = timeMs;
    this.#numbers = numbers;
    this.#tests = tests;
    this.#numbersAt = 0;
    this.#testsAt = 0;
  }

  /** By position in `Measures.numbers`. */
  number(position: number): number {
    return this.#numbers[this.#numbersAt + position];
  }

  /** By position in `Measures.tests`. */
  passes(position: number): boolean {
    return this.#tests[this.#testsAt + position] !== 0;
  }
}
