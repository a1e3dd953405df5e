import { forwardKey, rebasedKey } from "@ebbline/core";
import { RowHeap } from "./row-heap.ts";
import { RowPositions } from "./row-positions.ts";

/** How far keys may drift before a new epoch begins. At this size they still tell scores apart to about 1e-12. */
const MAX_DRIFT = 4096;
const ROWS_REBASED_A_WRITE = 4;

/**
 * Rows in order of a positive, decaying score. Keys lose digits as time leaves their epoch behind, so now and then a
 * new epoch begins with an empty heap. Each write then brings a few rows over from the old one: no call pays for all.
 */
export class RebasingHeap {
  readonly #ratePerMs: number;
  #current: RowHeap;
  #currentEpochMs = -Infinity;
  #old: RowHeap;
  #oldEpochMs = -Infinity;

  constructor(ratePerMs: number) {
    const positions = new RowPositions();
    this.#ratePerMs = ratePerMs;
    this.#current = new RowHeap(positions);
    this.#old = new RowHeap(positions);
  }

  get size(): number {
    return this.#current.size + this.#old.size;
  }

  /** The row with the highest score. There must be one. */
  get first(): number {
    if (this.#old.size === 0) return this.#current.rowAt(0);
    return (this.#current.size > 0 && this.#currentLeads(0, 0) ? this.#current : this.#old).rowAt(0);
  }

  set(row: number, value: number, atMs: number): void {
    if (this.#ratePerMs * (atMs - this.#currentEpochMs) > MAX_DRIFT) this.#beginEpoch(atMs);
    if (this.#old.size > 0) {
      this.#old.remove(row);
      this.#rebase(ROWS_REBASED_A_WRITE);
    }
    this.#current.set(row, forwardKey(value, atMs, this.#currentEpochMs, this.#ratePerMs));
  }

  remove(row: number): void {
    this.#current.remove(row);
    if (this.#old.size > 0) this.#old.remove(row);
  }

  /** Rows from the highest score down. */
  *descending(): Generator<number> {
    const olds = this.#old.descending();
    let old = olds.next();
    for (const position of this.#current.descending()) {
      for (; !old.done && !this.#currentLeads(position, old.value); old = olds.next()) yield this.#old.rowAt(old.value);
      yield this.#current.rowAt(position);
    }
    for (; !old.done; old = olds.next()) yield this.#old.rowAt(old.value);
  }

  #currentLeads(currentPosition: number, oldPosition: number): boolean {
    return this.#current.keyAt(currentPosition) >= this.#rebasedKeyAt(oldPosition);
  }

  #rebasedKeyAt(oldPosition: number): number {
    return rebasedKey(this.#old.keyAt(oldPosition), this.#oldEpochMs, this.#currentEpochMs, this.#ratePerMs);
  }

  #beginEpoch(epochMs: number): void {
    // Rows are left over only if a whole epoch, some 6,000 half-lives, passed with few writes. The smaller heap then
    // joins the larger, which first takes on the later epoch in one pass that moves no row.
    if (this.#old.size > this.#current.size) {
      this.#old.shiftKeys(rebasedKey(0, this.#oldEpochMs, this.#currentEpochMs, this.#ratePerMs));
      this.#oldEpochMs = this.#currentEpochMs;
      this.#swap();
    }
    this.#rebase(this.#old.size);
    this.#swap();
    this.#currentEpochMs = epochMs;
  }

  #swap(): void {
    [this.#old, this.#current] = [this.#current, this.#old];
    [this.#oldEpochMs, this.#currentEpochMs] = [this.#currentEpochMs, this.#oldEpochMs];
  }

  /** Takes the old heap's last rows, which leave it without moving any other. */
  #rebase(count: number): void {
    for (let left = Math.min(count, this.#old.size); left > 0; left--) {
      const last = this.#old.size - 1;
      const row = this.#old.rowAt(last);
      const key = this.#rebasedKeyAt(last);
      this.#old.remove(row);
      this.#current.set(row, key);
    }
  }
}
