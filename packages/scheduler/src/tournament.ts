import { largestOfFour } from "./largest-of-four.ts";
import { RowHeap } from "./row-heap.ts";
import { RowPositions } from "./row-positions.ts";

const CHILDREN = 4;

/** The key of a row that is not taking part. */
const ABSENT = -Infinity;

/**
 * Rows in order of a key: the largest in O(1), any change in O(log n). It is a tree with a leaf for each row number,
 * whose other nodes hold the largest key below them and its row. Unlike in a heap no row ever moves, so there are no
 * positions to keep, and a change knows its whole path at once: the cache misses along it overlap.
 * Its memory follows the highest row number, so it suits one order over densely numbered rows.
 */
export class Tournament {
  #keys = new Float64Array(1 + CHILDREN).fill(ABSENT);
  /** For each node that is not a leaf, the leaf that holds its key. */
  #winners = new Int32Array(1);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** The row with the largest key. There must be one. */
  get first(): number {
    return this.#winners[0] - this.#winners.length;
  }

  keyOf(row: number): number {
    const leaf = this.#winners.length + row;
    return leaf < this.#keys.length ? this.#keys[leaf] : ABSENT;
  }

  /** Adds a row or changes its key, which is finite. */
  set(row: number, key: number): void {
    if (this.#winners.length + row >= this.#keys.length) this.#grow(row);
    const leaf = this.#winners.length + row;
    const former = this.#keys[leaf];
    if (former === ABSENT) this.#size++;
    this.#keys[leaf] = key;
    if (key > former) this.#promote(leaf, key);
    else this.#demote(leaf);
  }

  remove(row: number): void {
    if (this.keyOf(row) === ABSENT) return;
    const leaf = this.#winners.length + row;
    this.#size--;
    this.#keys[leaf] = ABSENT;
    this.#demote(leaf);
  }

  /** Brings into the cache what raising this row's key will read first. The result means nothing. */
  prefetch(row: number): number {
    const leaf = this.#winners.length + row;
    return leaf < this.#keys.length ? this.#keys[leaf] + this.#keys[parentOf(leaf)] : 0;
  }

  /** Adds `delta` to every key, in one pass. Rounding never reverses two keys, so every winner stands. */
  shiftKeys(delta: number): void {
    for (let node = 0; node < this.#keys.length; node++) this.#keys[node] += delta;
  }

  /** Rows in falling key order. The first k cost O(k log n); no key may change meanwhile. */
  *descending(): Generator<number> {
    const frontier = new RowHeap(new RowPositions());
    const reached: number[] = [];
    const reach = (node: number): void => {
      if (this.#keys[node] !== ABSENT) frontier.set(reached.push(node) - 1, this.#keys[node]);
    };
    reach(0);
    while (frontier.size > 0) {
      const top = reached[frontier.rowAt(0)];
      frontier.remove(frontier.rowAt(0));
      const leaf = this.#winnerOf(top);
      yield leaf - this.#winners.length;
      // What is left under `top` is everything that lost to this leaf on its way there.
      for (let node = leaf; node !== top; node = parentOf(node)) {
        const first = parentOf(node) * CHILDREN + 1;
        for (let sibling = first; sibling < first + CHILDREN; sibling++) if (sibling !== node) reach(sibling);
      }
    }
  }

  #promote(leaf: number, key: number): void {
    for (let node = parentOf(leaf); node >= 0 && key > this.#keys[node]; node = parentOf(node)) {
      this.#keys[node] = key;
      this.#winners[node] = leaf;
    }
  }

  #demote(leaf: number): void {
    for (let node = parentOf(leaf); node >= 0 && this.#winners[node] === leaf; node = parentOf(node)) this.#play(node);
  }

  #play(node: number): void {
    const child = largestOfFour(this.#keys, node * CHILDREN + 1);
    this.#keys[node] = this.#keys[child];
    this.#winners[node] = this.#winnerOf(child);
  }

  #winnerOf(node: number): number {
    return node < this.#winners.length ? this.#winners[node] : node;
  }

  #grow(row: number): void {
    const leaves = this.#keys.subarray(this.#winners.length);
    const branches = Math.ceil(Math.max(row, 2 * leaves.length) / (CHILDREN - 1));
    this.#keys = new Float64Array(branches * CHILDREN + 1).fill(ABSENT, branches + leaves.length);
    this.#keys.set(leaves, branches);
    this.#winners = new Int32Array(branches);
    for (let node = branches - 1; node >= 0; node--) this.#play(node);
  }
}

/** -1 for the root. */
function parentOf(node: number): number {
  return (node - 1) >> 2;
}
