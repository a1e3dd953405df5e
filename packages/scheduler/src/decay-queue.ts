import { type Decay, decayed, decayRate, withEvent } from "@ebbline/core";
import { checkTime, checkWeight } from "./checks.ts";
import { DecayingOrder } from "./decaying-order.ts";
import { ItemRows, NO_ROW } from "./item-rows.ts";
import { PendingBumps } from "./pending-bumps.ts";

/** An item, and its score at the time that was asked about. */
export interface Scored<Item> {
  item: Item;
  score: number;
}

const VALUE = 0;
const VALUE_AT = 1;
const CELLS = 2;
/** Reads that nobody uses would be compiled away. */
const PREFETCHED = new Float64Array(1);

/**
 * A priority queue whose priorities fade. An item's score is the sum of its weights, each decayed by its age. All
 * scores fade at one rate, so time never changes their order and nothing is ever sorted again.
 *
 * An item whose score is 0 or less is out of the queue, but its score is remembered until it is removed.
 * Items are told apart as the keys of a Map are. A read dated before the latest `add` is answered as of that `add`.
 */
export class DecayQueue<Item = string> {
  readonly #ratePerMs: number;
  readonly #rows = new ItemRows<Item>(CELLS);
  readonly #order: DecayingOrder;
  /** Every read settles these first. */
  readonly #bumps = new PendingBumps();
  #clockMs = -Infinity;

  constructor(decay: Decay) {
    this.#ratePerMs = decayRate(decay);
    this.#order = new DecayingOrder(this.#ratePerMs);
  }

  /** How many items `pop` would return. */
  get size(): number {
    if (this.#bumps.count > 0) this.#settle();
    return this.#order.size;
  }

  /** Pushes an item, or adds to its score, in O(log n). Times may come in any order. */
  add(item: Item, weight: number, nowMs: number): void {
    checkWeight(weight);
    checkTime(nowMs);
    if (nowMs > this.#clockMs) this.#clockMs = nowMs;
    const row = this.#rows.rowOf(item);
    if (row === NO_ROW) {
      if (weight !== 0) this.#set(this.#rows.add(item), weight, nowMs);
      return;
    }
    this.#bumps.push(row, weight, nowMs);
    if (!this.#bumps.isFull) return;
    this.#prefetch();
    this.#settle();
  }

  /** The item with the highest score, in O(1). */
  peek(nowMs: number): Scored<Item> | undefined {
    checkTime(nowMs);
    return this.size === 0 ? undefined : this.#scored(this.#order.first, nowMs);
  }

  /** Removes and returns the item with the highest score, in O(log n). */
  pop(nowMs: number): Scored<Item> | undefined {
    checkTime(nowMs);
    if (this.size === 0) return undefined;
    const row = this.#order.first;
    const item = this.#rows.itemOf(row);
    const value = this.#rows.cells[row * CELLS + VALUE];
    const atMs = this.#rows.cells[row * CELLS + VALUE_AT];
    this.#removeRow(row);
    return { item, score: decayed(value, Math.max(nowMs, this.#clockMs) - atMs, this.#ratePerMs) };
  }

  /** The `k` highest, highest first, in O(k log k). */
  top(k: number, nowMs: number): Scored<Item>[] {
    checkTime(nowMs);
    if (!(k >= 0)) throw new RangeError(`top needs a count of 0 or more, not ${k}.`);
    this.#settle();
    const top: Scored<Item>[] = [];
    for (const row of this.#order.descending()) {
      if (top.length + 1 > k) break;
      top.push(this.#scored(row, nowMs));
    }
    // Keys and scores are rounded differently, so near ties can disagree in the last digit.
    return top.sort((a, b) => b.score - a.score);
  }

  /** An item's score, or 0 if it is unknown. */
  score(item: Item, nowMs: number): number {
    checkTime(nowMs);
    this.#settle();
    const row = this.#rows.rowOf(item);
    return row === NO_ROW ? 0 : this.#scored(row, nowMs).score;
  }

  /** Forgets an item, and says whether it was known. */
  remove(item: Item): boolean {
    this.#settle();
    const row = this.#rows.rowOf(item);
    if (row !== NO_ROW) this.#removeRow(row);
    return row !== NO_ROW;
  }

  /**
   * In a large queue a bump mostly waits for memory, which is why bumps are held back: in one short loop, the processor
   * waits for many rows at once.
   */
  #prefetch(): void {
    const { rows } = this.#bumps;
    const { cells } = this.#rows;
    let sum = 0;
    for (let at = 0; at < rows.length; at++) sum += cells[rows[at] * CELLS] + this.#order.prefetch(rows[at]);
    PREFETCHED[0] = sum;
  }

  #settle(): void {
    const bumps = this.#bumps;
    const { cells } = this.#rows;
    for (let at = 0; at < bumps.count; at++) {
      const row = bumps.rows[at];
      const lastMs = cells[row * CELLS + VALUE_AT];
      const timeMs = bumps.timesMs[at];
      const value = withEvent(cells[row * CELLS + VALUE], lastMs, bumps.weights[at], timeMs, this.#ratePerMs);
      if (value !== 0) this.#set(row, value, Math.max(lastMs, timeMs));
      else if (bumps.isLastOfItsRow(at)) this.#removeRow(row);
      // The item begins again with its next bump, at that bump's time.
      else this.#set(row, 0, -Infinity);
    }
    bumps.count = 0;
  }

  #set(row: number, value: number, atMs: number): void {
    this.#rows.cells[row * CELLS + VALUE] = value;
    this.#rows.cells[row * CELLS + VALUE_AT] = atMs;
    if (value > 0) this.#order.set(row, value, atMs);
    else this.#order.remove(row);
  }

  #scored(row: number, nowMs: number): Scored<Item> {
    const { cells } = this.#rows;
    const elapsedMs = Math.max(nowMs, this.#clockMs) - cells[row * CELLS + VALUE_AT];
    return { item: this.#rows.itemOf(row), score: decayed(cells[row * CELLS + VALUE], elapsedMs, this.#ratePerMs) };
  }

  #removeRow(row: number): void {
    this.#order.remove(row);
    this.#rows.remove(row);
  }
}
