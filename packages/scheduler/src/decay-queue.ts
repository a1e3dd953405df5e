import { type Decay, decayed, decayRate, withEvent } from "@ebbline/core";
import { checkTime, checkWeight } from "./checks.ts";
import { DecayingOrder } from "./decaying-order.ts";
import { ItemRows, NO_ROW } from "./item-rows.ts";

/** An item, and its score at the time that was asked about. */
export interface Scored<Item> {
  item: Item;
  score: number;
}

const VALUE = 0;
const VALUE_AT = 1;
const CELLS = 2;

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
  #clockMs = -Infinity;

  constructor(decay: Decay) {
    this.#ratePerMs = decayRate(decay);
    this.#order = new DecayingOrder(this.#ratePerMs);
  }

  /** How many items `pop` would return. */
  get size(): number {
    return this.#order.size;
  }

  /** Pushes an item, or adds to its score, in O(log n). Times may come in any order. */
  add(item: Item, weight: number, nowMs: number): void {
    checkWeight(weight);
    checkTime(nowMs);
    let row = this.#rows.rowOf(item);
    let value = weight;
    let atMs = nowMs;
    if (row === NO_ROW) {
      row = this.#rows.add(item);
    } else {
      const lastMs = this.#rows.cells[row * CELLS + VALUE_AT];
      value = withEvent(this.#rows.cells[row * CELLS + VALUE], lastMs, weight, nowMs, this.#ratePerMs);
      atMs = Math.max(lastMs, nowMs);
    }
    this.#rows.cells[row * CELLS + VALUE] = value;
    this.#rows.cells[row * CELLS + VALUE_AT] = atMs;
    if (nowMs > this.#clockMs) this.#clockMs = nowMs;

    if (value > 0) this.#order.set(row, value, atMs);
    else if (value < 0) this.#order.remove(row);
    else this.#removeRow(row);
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
    const row = this.#rows.rowOf(item);
    return row === NO_ROW ? 0 : this.#scored(row, nowMs).score;
  }

  /** Forgets an item, and says whether it was known. */
  remove(item: Item): boolean {
    const row = this.#rows.rowOf(item);
    if (row !== NO_ROW) this.#removeRow(row);
    return row !== NO_ROW;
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
