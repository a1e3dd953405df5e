import { BlockBounds } from "./block-bounds.ts";

/** One timer for each row. The rows hold their own due times; this only knows where to look. */
export class Timers {
  // The earliest time is the highest once negated.
  readonly #earliness = new BlockBounds();

  /** No timer is due before this. It can be early, after a timer was put off. */
  get nextDueMs(): number {
    return -this.#earliness.max;
  }

  set(row: number, dueMs: number): void {
    this.#earliness.raise(row, -dueMs);
  }

  /**
   * Visits, in row order, every row that is due before `nowMs`, and some that are not. `visit` does the row's work if
   * it is due, and returns when it is next due: Infinity for never, and for a row that is not in use.
   */
  scan(nowMs: number, visit: (row: number) => number): void {
    if (this.nextDueMs < nowMs) this.#earliness.scanInOrder({ floor: -nowMs }, (row) => -visit(row));
  }
}
