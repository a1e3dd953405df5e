/** The row of an item that has none. */
export const NO_ROW = -1;

/** Whole numbers below this find their rows in a table (of 16 MB at most), which is several times faster than a Map. */
const TABLE_LIMIT = 2 ** 22;

/** Gives each item a row number and `width` cells, and uses the rows of removed items again. */
export class ItemRows<Item> {
  /** A row's cells start at `row * width`. Adding an item may replace the array. */
  cells: Float64Array;
  readonly #width: number;
  readonly #items: (Item | undefined)[] = [];
  readonly #freeRows: number[] = [];
  readonly #rowsByItem = new Map<Item, number>();
  /** Each row is stored plus one, so that fresh zeroed memory means `NO_ROW`. */
  #rowsByNumber = new Int32Array(0);

  constructor(width: number) {
    this.#width = width;
    this.cells = new Float64Array(8 * width);
  }

  get size(): number {
    return this.#items.length - this.#freeRows.length;
  }

  rowOf(item: Item): number {
    if (!fitsTable(item)) return this.#rowsByItem.get(item) ?? NO_ROW;
    return item < this.#rowsByNumber.length ? this.#rowsByNumber[item] - 1 : NO_ROW;
  }

  itemOf(row: number): Item {
    return this.#items[row] as Item;
  }

  cellsOf(row: number): Float64Array {
    return this.cells.subarray(row * this.#width, (row + 1) * this.#width);
  }

  /** Every row in use. */
  *rows(): Generator<number> {
    for (let row = 0; row < this.#items.length; row++) if (this.rowOf(this.itemOf(row)) === row) yield row;
  }

  /** The row of a new item, with its cells at 0. */
  add(item: Item): number {
    const row = this.#freeRows.at(-1) ?? this.#items.length;
    this.#index(item, row);
    this.#freeRows.pop();
    this.#items[row] = item;
    const end = (row + 1) * this.#width;
    if (end > this.cells.length) this.cells = copyInto(new Float64Array(2 * this.cells.length), this.cells);
    for (let cell = end - this.#width; cell < end; cell++) this.cells[cell] = 0;
    return row;
  }

  remove(row: number): void {
    const item = this.itemOf(row);
    if (fitsTable(item)) this.#rowsByNumber[item] = 0;
    else this.#rowsByItem.delete(item);
    this.#items[row] = undefined;
    this.#freeRows.push(row);
  }

  #index(item: Item, row: number): void {
    if (!fitsTable(item)) {
      this.#rowsByItem.set(item, row);
      return;
    }
    if (item >= this.#rowsByNumber.length) {
      this.#rowsByNumber = copyInto(new Int32Array(Math.min(2 * item + 16, TABLE_LIMIT)), this.#rowsByNumber);
    }
    this.#rowsByNumber[item] = row + 1;
  }
}

function fitsTable<Item>(item: Item): item is Item & number {
  return typeof item === "number" && (item & (TABLE_LIMIT - 1)) === item;
}

function copyInto<Numbers extends Float64Array | Int32Array>(larger: Numbers, numbers: ArrayLike<number>): Numbers {
  larger.set(numbers);
  return larger;
}
