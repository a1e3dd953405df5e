import { Tournament } from "./tournament.ts";

/** One timer for each row, run in order of time. */
export class Agenda {
  // The earliest time is the largest once negated.
  readonly #earliness = new Tournament();

  /** Infinity if no timer is set. */
  get nextDueMs(): number {
    return this.#earliness.size === 0 ? Infinity : -this.#earliness.keyOf(this.#earliness.first);
  }

  /** Infinity cancels the row's timer. */
  set(row: number, dueMs: number): void {
    if (dueMs === Infinity) this.#earliness.remove(row);
    else this.#earliness.set(row, -dueMs);
  }

  /** Runs every timer that is due before `nowMs`. `wake` returns when its row is next due. */
  run(nowMs: number, wake: (row: number, dueMs: number) => number): void {
    for (let dueMs = this.nextDueMs; dueMs < nowMs; dueMs = this.nextDueMs) {
      const row = this.#earliness.first;
      this.set(row, wake(row, dueMs));
    }
  }
}
