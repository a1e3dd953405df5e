import { largestOfFour } from "./largest-of-four.ts";
import { NOWHERE, RowPositions } from "./row-positions.ts";

/** Siblings share a cache line, and the heap is half as deep as a binary one, so half as many rows move. */
const CHILDREN = 4;

/**
 * A max-heap of row numbers in which any row's key can change in O(log n). Position 0 holds the largest key.
 * With shared positions, remove a row from its heap before setting it in another.
 */
export class RowHeap {
  readonly #positions: RowPositions;
  // Plain arrays, because an empty typed array costs some 200 bytes and there may be a heap for every group.
  readonly #keys: number[] = [];
  readonly #rows: number[] = [];

  constructor(positions: RowPositions) {
    this.#positions = positions;
  }

  get size(): number {
    return this.#rows.length;
  }

  keyAt(position: number): number {
    return this.#keys[position];
  }

  rowAt(position: number): number {
    return this.#rows[position];
  }

  /** Whether the row is in this heap, as against none or another that shares its positions. */
  has(row: number): boolean {
    const position = this.#positions.get(row);
    return position !== NOWHERE && position < this.#rows.length && this.#rows[position] === row;
  }

  /** Adds a row or changes its key. */
  set(row: number, key: number): void {
    const position = this.#positions.get(row);
    if (position === NOWHERE) {
      this.#keys.push(key);
      this.#rise(this.#rows.push(row) - 1, row, key);
    } else {
      this.#replace(position, row, key);
    }
  }

  /** Takes a row out, if it is here. */
  remove(row: number): void {
    if (!this.has(row)) return;
    const position = this.#positions.get(row);
    this.#positions.set(row, NOWHERE);
    const lastKey = this.#keys.pop() as number;
    const lastRow = this.#rows.pop() as number;
    if (lastRow !== row) this.#replace(position, lastRow, lastKey);
  }

  /** Positions in falling key order. The first k cost O(k log k); the heap must not change meanwhile. */
  *descending(): Generator<number> {
    const frontier = new RowHeap(new RowPositions());
    const reached: number[] = [];
    const reach = (position: number): void => {
      if (position < this.size) frontier.set(reached.push(position) - 1, this.#keys[position]);
    };
    reach(0);
    while (frontier.size > 0) {
      const position = reached[frontier.rowAt(0)];
      frontier.remove(frontier.rowAt(0));
      yield position;
      for (let child = 1; child <= CHILDREN; child++) reach(position * CHILDREN + child);
    }
  }

  #replace(position: number, row: number, key: number): void {
    if (key > this.#keys[position]) this.#rise(position, row, key);
    else this.#sink(position, row, key);
  }

  #rise(from: number, row: number, key: number): void {
    let position = from;
    while (position > 0) {
      const parent = ((position - 1) / CHILDREN) | 0;
      if (this.#keys[parent] >= key) break;
      this.#put(position, this.#rows[parent], this.#keys[parent]);
      position = parent;
    }
    this.#put(position, row, key);
  }

  #sink(from: number, row: number, key: number): void {
    const keys = this.#keys;
    let position = from;
    for (let first = position * CHILDREN + 1; first < keys.length; first = position * CHILDREN + 1) {
      const child = this.#largestSibling(first);
      if (keys[child] <= key) break;
      this.#put(position, this.#rows[child], keys[child]);
      position = child;
    }
    this.#put(position, row, key);
  }

  #largestSibling(first: number): number {
    const keys = this.#keys;
    if (first + CHILDREN > keys.length) {
      let largest = first;
      for (let next = first + 1; next < keys.length; next++) if (keys[next] > keys[largest]) largest = next;
      return largest;
    }
    return largestOfFour(keys, first);
  }

  #put(position: number, row: number, key: number): void {
    this.#keys[position] = key;
    this.#rows[position] = row;
    this.#positions.set(row, position);
  }
}
