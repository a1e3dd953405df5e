/** No row: the end of a chain, an empty tree, a name that is not known. */
export const NONE = -1;

type Column = Float64Array | Int32Array | Uint32Array;

let growths = 0;

/**
 * `column` if it has a place at `row`, else a longer copy whose new places hold `fill`. The step varies from one call
 * to the next, so that a table's columns fill up at different rows and no one pause has to copy them all.
 */
export function withRoom<Kind extends Column>(column: Kind, row: number, fill = 0): Kind {
  if (row < column.length) return column;
  const step = 1.3 + ((growths++ * 0.618) % 1) / 2;
  const longer = new (column.constructor as new (length: number) => Kind)(16 + Math.ceil(row * step));
  longer.set(column);
  if (fill !== 0) longer.fill(fill, column.length);
  return longer;
}

/** The rows that every one of these columns has a place for. */
export function roomIn(...columns: Column[]): number {
  return Math.min(...columns.map((column) => column.length));
}

/** Hands out small numbers, and those given back before any new one, so that columns stay as short as they can. */
export class RowPool {
  #free = new Int32Array(0);
  #freeCount = 0;
  #end = 0;

  get inUse(): number {
    return this.#end - this.#freeCount;
  }

  take(): number {
    return this.#freeCount > 0 ? this.#free[--this.#freeCount] : this.#end++;
  }

  giveBack(row: number): void {
    this.#free = withRoom(this.#free, this.#freeCount);
    this.#free[this.#freeCount++] = row;
  }
}
