import { forwardKey } from "@ebbline/core";
import { BlockBounds, type Floor } from "./block-bounds.ts";
import { RowHeap } from "./row-heap.ts";
import { RowPositions } from "./row-positions.ts";

/**
 * A key that orders scores whatever the time; -Infinity for one that is not positive. Here keys only choose the
 * candidates, which are then ordered by score, so they can spare the digits and the epoch never has to move.
 */
export function rankKey(score: number, atMs: number, ratePerMs: number): number {
  return score > 0 ? forwardKey(score, atMs, 0, ratePerMs) : -Infinity;
}

const DOUBLE = new DataView(new ArrayBuffer(8));
/** A double's high word, less its bias, is 2^20 times its log2, or up to 0.0861 short of that. */
const LOG_PER_UNIT = Math.LN2 / 2 ** 20;
const LOG_OFFSET = Math.LN2 * (0.0861 - 1023);

/** No less than the logarithm of a positive number, and for all but the tiniest at most 0.06 more. */
function roughLog(value: number): number {
  DOUBLE.setFloat64(0, value, true);
  return DOUBLE.getInt32(4, true) * LOG_PER_UNIT + LOG_OFFSET;
}

/** No row whose score at `atMs` is `score` or more has a key below this, however the two were rounded. */
export function rankFloor(score: number, atMs: number, ratePerMs: number): number {
  // A score close to underflow has lost digits, so nothing can be ruled out by it.
  if (score < 1e-290) return -Infinity;
  return rankKey(score, atMs, ratePerMs) - 1e-9 - Math.abs(ratePerMs * atMs) * 1e-14;
}

/** Rows in order of a decaying score, as a whole and inside groups. Nothing is reordered as time passes. */
export class Ranking {
  readonly #all = new BlockBounds();
  readonly #groups = new Map<string, RowHeap>();
  readonly #groupOfRow: (string | undefined)[] = [];
  readonly #positions = new RowPositions();

  /** No key in the group, or in the whole ranking, is above this. */
  bound(group?: string): number {
    return group === undefined ? this.#all.max : (this.#groups.get(group)?.keyAt(0) ?? -Infinity);
  }

  /** Gives a row its `rankKey`, and its group if it has one. */
  set(row: number, key: number, group?: string): void {
    this.#all.raise(row, key);
    if (group !== undefined || this.#groups.size > 0) this.#regroup(row, key, key === -Infinity ? undefined : group);
  }

  /** False only if a row with no group has no need of `set`. It takes no logarithm, and most rows are far from the top. */
  mayRise(row: number, score: number, atMs: number, ratePerMs: number): boolean {
    return roughLog(score) + ratePerMs * atMs > this.#all.boundOf(row);
  }

  /** Visits every row whose key may reach the floor, roughly the highest first. `visit` returns the row's key. */
  scan(wanted: Floor, visit: (row: number) => number, group?: string): void {
    if (group === undefined) {
      this.#all.scanHighest(wanted, visit);
      return;
    }
    const heap = this.#groups.get(group);
    if (!heap) return;
    for (const position of heap.descending()) {
      if (heap.keyAt(position) < wanted.floor) break;
      visit(heap.rowAt(position));
    }
  }

  groups(): Iterable<string> {
    return this.#groups.keys();
  }

  sizeOf(group: string): number {
    return this.#groups.get(group)?.size ?? 0;
  }

  #regroup(row: number, key: number, group: string | undefined): void {
    while (this.#groupOfRow.length <= row) this.#groupOfRow.push(undefined);
    const former = this.#groupOfRow[row];
    if (former !== undefined && former !== group) {
      const heap = this.#groups.get(former) as RowHeap;
      heap.remove(row);
      if (heap.size === 0) this.#groups.delete(former);
    }
    this.#groupOfRow[row] = group;
    if (group === undefined) return;
    let heap = this.#groups.get(group);
    if (!heap) {
      heap = new RowHeap(this.#positions);
      this.#groups.set(group, heap);
    }
    heap.set(row, key);
  }
}
