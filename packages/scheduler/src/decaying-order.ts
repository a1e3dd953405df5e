import { forwardKey, rebasedKey } from "@ebbline/core";
import { Tournament } from "./tournament.ts";

/** How far keys may drift before a new epoch begins. At this size they still tell scores apart to about 1e-12. */
const MAX_DRIFT = 4096;
const ROWS_REBASED_A_WRITE = 4;

/** Rows whose keys are measured from one instant. */
interface Epoch {
  readonly startMs: number;
  readonly rows: Tournament;
}

/**
 * Rows in order of a positive, decaying score. Keys lose digits as time leaves their epoch behind, so now and then a
 * new, empty epoch begins. Each write then brings a few rows over from the old one: no call pays for them all.
 */
export class DecayingOrder {
  readonly #ratePerMs: number;
  #current: Epoch = { startMs: -Infinity, rows: new Tournament() };
  #old: Epoch | undefined;

  constructor(ratePerMs: number) {
    this.#ratePerMs = ratePerMs;
  }

  get size(): number {
    return this.#current.rows.size + (this.#old?.rows.size ?? 0);
  }

  /** The row with the highest score. There must be one. */
  get first(): number {
    const { rows } = this.#current;
    const old = this.#old;
    if (!old || old.rows.size === 0) return rows.first;
    return rows.size > 0 && rows.keyOf(rows.first) >= this.#keyIn(this.#current, old, old.rows.first)
      ? rows.first
      : old.rows.first;
  }

  set(row: number, value: number, atMs: number): void {
    if (this.#ratePerMs * (atMs - this.#current.startMs) > MAX_DRIFT) this.#beginEpoch(atMs);
    if (this.#old) {
      this.#old.rows.remove(row);
      this.#move(this.#old, this.#current, ROWS_REBASED_A_WRITE);
      if (this.#old.rows.size === 0) this.#old = undefined;
    }
    this.#current.rows.set(row, forwardKey(value, atMs, this.#current.startMs, this.#ratePerMs));
  }

  remove(row: number): void {
    this.#current.rows.remove(row);
    this.#old?.rows.remove(row);
  }

  prefetch(row: number): number {
    return this.#current.rows.prefetch(row);
  }

  /** Rows from the highest score down. */
  *descending(): Generator<number> {
    const [current, old] = [this.#current, this.#old];
    if (!old) return yield* current.rows.descending();
    const oldRows = old.rows.descending();
    let next = oldRows.next();
    for (const row of current.rows.descending()) {
      const key = current.rows.keyOf(row);
      for (; !next.done && this.#keyIn(current, old, next.value) > key; next = oldRows.next()) yield next.value;
      yield row;
    }
    for (; !next.done; next = oldRows.next()) yield next.value;
  }

  #beginEpoch(startMs: number): void {
    const [current, old] = [this.#current, this.#old];
    this.#old = current;
    // Rows are left over only if a whole epoch, some 6,000 half-lives, passed with few writes. The smaller set then
    // joins the larger, under the later epoch.
    if (old && old.rows.size > current.rows.size) {
      old.rows.shiftKeys(rebasedKey(0, old.startMs, current.startMs, this.#ratePerMs));
      this.#old = { startMs: current.startMs, rows: old.rows };
      this.#move(current, this.#old, Infinity);
    } else if (old) {
      this.#move(old, current, Infinity);
    }
    this.#current = { startMs, rows: new Tournament() };
  }

  #move(from: Epoch, to: Epoch, count: number): void {
    for (let left = Math.min(count, from.rows.size); left > 0; left--) {
      const row = from.rows.first;
      to.rows.set(row, this.#keyIn(to, from, row));
      from.rows.remove(row);
    }
  }

  #keyIn(epoch: Epoch, home: Epoch, row: number): number {
    return rebasedKey(home.rows.keyOf(row), home.startMs, epoch.startMs, this.#ratePerMs);
  }
}
