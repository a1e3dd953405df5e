const BLOCK_SHIFT = 5;
const BLOCK_ROWS = 1 << BLOCK_SHIFT;

/** The least value that a scan still wants. A visitor raises it as it finds better rows. */
export interface Floor {
  readonly floor: number;
}

/**
 * Finds the rows with the highest values while storing none of them: one upper bound for every 32 rows. A write is
 * one comparison, where a heap would miss the cache at every level. A value that falls needs no write at all: its
 * bound is merely loose, until a scan of that block makes it tight again.
 */
export class BlockBounds {
  /** Never empty: V8 takes an empty list for one of integers, and compiles again when it turns out not to be. */
  readonly #bounds = [-Infinity];
  #max = -Infinity;

  /** No row's value is above this. */
  get max(): number {
    return this.#max;
  }

  /** The row's value is not above this. */
  boundOf(row: number): number {
    const block = row >>> BLOCK_SHIFT;
    return block < this.#bounds.length ? this.#bounds[block] : -Infinity;
  }

  /** Records that a row's value is now at most `value`. */
  raise(row: number, value: number): void {
    const bounds = this.#bounds;
    const block = row >>> BLOCK_SHIFT;
    while (bounds.length <= block) bounds.push(-Infinity);
    if (value > bounds[block]) {
      bounds[block] = value;
      if (value > this.#max) this.#max = value;
    }
  }

  /**
   * Visits every row whose value may reach the floor, the most promising blocks first. `visit` returns the row's
   * value, or -Infinity if it has none; it is also called for the unused rows that complete a block.
   */
  scanHighest(wanted: Floor, visit: (row: number) => number): void {
    const bounds = this.#bounds;
    const blocks = this.#reaching(wanted.floor).sort((a, b) => bounds[b] - bounds[a]);
    this.#scan(blocks, wanted, visit);
  }

  /** The same in row order, which does not depend on how loose the bounds happen to be. */
  scanInOrder(wanted: Floor, visit: (row: number) => number): void {
    this.#scan(this.#reaching(wanted.floor), wanted, visit);
  }

  #reaching(floor: number): number[] {
    const bounds = this.#bounds;
    const blocks: number[] = [];
    for (let block = 0; block < bounds.length; block++) {
      if (bounds[block] >= floor && bounds[block] > -Infinity) blocks.push(block);
    }
    return blocks;
  }

  #scan(blocks: number[], wanted: Floor, visit: (row: number) => number): void {
    const bounds = this.#bounds;
    for (const block of blocks) {
      if (bounds[block] < wanted.floor) break;
      const first = block << BLOCK_SHIFT;
      let highest = -Infinity;
      for (let row = first; row < first + BLOCK_ROWS; row++) highest = Math.max(highest, visit(row));
      bounds[block] = highest;
    }
    let max = -Infinity;
    for (const bound of bounds) if (bound > max) max = bound;
    this.#max = max;
  }
}
