import { NumberTable } from "./number-table.ts";

/** The row of an item that has none. */
export const NO_ROW = -1;

/** Whole numbers below this find their rows in a table (of 16 MB at most), which is several times faster than a Map. */
const TABLE_LIMIT = 2 ** 22;

/** Gives each item a row number and `width` cells, and uses the rows of removed items again. */
export class ItemRows<Item> {
  /** A row's cells start at `row * width`. Adding an item may replace the array. */
  cells: Float64Array;
  readonly #width: number;
  readonly #rowsByItem = new Map<Item, number>();
  readonly #items: (Item | undefined)[] = [];
  /** The same two, for items that are small whole numbers. */
  readonly #rowsByNumber = new NumberTable();
  readonly #numbers = new NumberTable();
  /** Free rows form a list: the first cell of each holds the next. */
  #freeRow = NO_ROW;
  #rowCount = 0;
  #size = 0;

  constructor(width: number) {
    this.#width = width;
    this.cells = new Float64Array(8 * width);
  }

  get size(): number {
    return this.#size;
  }

  rowOf(item: Item): number {
    return fitsTable(item) ? this.#rowsByNumber.get(item) : (this.#rowsByItem.get(item) ?? NO_ROW);
  }

  itemOf(row: number): Item {
    const number = this.#numbers.get(row);
    return (number >= 0 ? number : this.#items[row]) as Item;
  }

  cellsOf(row: number): Float64Array {
    return this.cells.subarray(row * this.#width, (row + 1) * this.#width);
  }

  /** Every row in use. */
  *rows(): Generator<number> {
    for (let row = 0; row < this.#rowCount; row++) if (this.rowOf(this.itemOf(row)) === row) yield row;
  }

  /** The row of a new item, whose cells are for the caller to fill. */
  add(item: Item): number {
    const row = this.#freeRow === NO_ROW ? this.#newRow() : this.#reusedRow();
    if (fitsTable(item)) {
      this.#rowsByNumber.set(item, row);
      this.#numbers.set(row, item);
    } else {
      this.#rowsByItem.set(item, row);
      this.#items[row] = item;
    }
    this.#size++;
    return row;
  }

  remove(row: number): void {
    const item = this.itemOf(row);
    if (fitsTable(item)) {
      this.#rowsByNumber.set(item, NO_ROW);
      this.#numbers.set(row, -1);
    } else {
      this.#rowsByItem.delete(item);
      this.#items[row] = undefined;
    }
    this.cells[row * this.#width] = this.#freeRow;
    this.#freeRow = row;
    this.#size--;
  }

  #newRow(): number {
    if (this.#rowCount * this.#width === this.cells.length) {
      const grown = new Float64Array(2 * this.cells.length);
      grown.set(this.cells);
      this.cells = grown;
    }
    return this.#rowCount++;
  }

  #reusedRow(): number {
    const row = this.#freeRow;
    this.#freeRow = this.cells[row * this.#width] | 0;
    return row;
  }
}

function fitsTable<Item>(item: Item): item is Item & number {
  return typeof item === "number" && (item & (TABLE_LIMIT - 1)) === item;
}
