import type { Batch } from "../batch/batch.ts";
import type { Measures } from "../batch/measures.ts";
import type { Value } from "../model/model.ts";

/** Where an event came from, for the few things that are read from its batch. */
export interface Origins {
  batchOf(arrival: number): Batch;
  indexOf(arrival: number): number;
}

/** A record is an event as rules see it: its time, its `Measures.numbers`, then its `Measures.tests` as 0 or 1. */
export function recordLength({ numbers, tests }: Measures): number {
  return 1 + numbers.length + tests.length;
}

/** A cursor on one event's record. It is moved from event to event, so none of them costs an object. */
export class Event {
  /** Whether it replaces an event that has already had its effect. */
  isCorrection = false;
  readonly #firstTest: number = 0;
  readonly #length: number = 0;
  readonly #mayShow: boolean;
  readonly #origins: Origins | undefined;
  #records: Float64Array = new Float64Array(0);
  #at = 0;
  #arrival = 0;

  /** With no `origins`, the events are in no batch. */
  constructor(measures: Measures, origins?: Origins) {
    this.#firstTest = 1 + measures.numbers.length;
    this.#length = recordLength(measures);
    this.#mayShow = measures.shown.length > 0;
    this.#origins = origins;
  }

  moveTo(records: Float64Array, at: number, arrival: number): void {
    if (records !== this.#records) this.#records = records;
    this.#at = at;
    this.#arrival = arrival;
  }

  get timeMs(): number {
    return this.#records[this.#at];
  }

  get batch(): Batch | undefined {
    return this.#origins?.batchOf(this.#arrival);
  }

  /** Its position in `batch`. */
  get index(): number {
    return this.#origins?.indexOf(this.#arrival) ?? 0;
  }

  /** Its `show` fields, if it has any. */
  get shown(): Record<string, Value> | undefined {
    return this.#mayShow ? this.batch?.shown(this.index) : undefined;
  }

  /** By position in `Measures.numbers`. */
  number(position: number): number {
    return this.#records[this.#at + 1 + position];
  }

  /** By position in `Measures.tests`. */
  passes(position: number): boolean {
    return this.#records[this.#at + this.#firstTest + position] !== 0;
  }

  copyTo(records: Float64Array, at: number): void {
    for (let cell = 0; cell < this.#length; cell++) records[at + cell] = this.#records[this.#at + cell];
  }
}
