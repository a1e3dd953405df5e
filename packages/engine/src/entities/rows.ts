import { jsonSection, Sections } from "../sections/sections.ts";
import type { Layout } from "./layout.ts";
import { Lists } from "./lists.ts";

const PAGE_SHIFT = 8;
const PAGE_ROWS = 1 << PAGE_SHIFT;

/** Roughly what a value keeps alive on the heap, for the memory limit. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return 24 + value.length;
  if (typeof value !== "object" || value === null) return 0;
  let bytes = 48;
  if (Array.isArray(value)) for (const item of value) bytes += 16 + bytesOf(item);
  else for (const key in value) bytes += 16 + key.length + bytesOf(value[key as keyof typeof value]);
  return bytes;
}

/**
 * The state of a slot's entities: for each, a fixed number of cells and of values, side by side. Cells lie in pages
 * of 256 rows, so growing copies nothing, leaves no garbage, and wastes at most a page.
 */
export class Rows {
  /** Plain JSON, null when unset. Never changed in place, so a copy of a row can share them. */
  values: unknown[] = [];
  readonly cellCount: number;
  readonly valueCount: number;
  readonly lists: Lists;
  readonly #layout: Layout;
  readonly #pages: Float64Array[] = [];
  #count = 0;
  /** The rows that the pages hold. Those past `count` are blank. */
  #capacity = 0;
  #valueBytes = 0;

  constructor(layout: Layout, lists: Lists = new Lists()) {
    this.#layout = layout;
    this.cellCount = layout.blank.length;
    this.valueCount = layout.valueCount;
    this.lists = lists;
  }

  get count(): number {
    return this.#count;
  }

  get byteLength(): number {
    const cellBytes = this.#pages.length * (this.#pages[0]?.byteLength ?? 0);
    return cellBytes + this.lists.byteLength + 8 * this.values.length + this.#valueBytes;
  }

  /** The array that holds a row's cells, from `offsetOf(row)`. */
  pageOf(row: number): Float64Array {
    return this.#pages[row >>> PAGE_SHIFT];
  }

  offsetOf(row: number): number {
    return (row & (PAGE_ROWS - 1)) * this.cellCount;
  }

  get(row: number, cell: number): number {
    return this.pageOf(row)[this.offsetOf(row) + cell];
  }

  /** Reads both ends of some rows, only to have them in the cache. See `IdTable.prefetch`. */
  prefetch(rows: Int32Array, count: number): number {
    const pages = this.#pages;
    const { cellCount } = this;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      const page = pages[rows[at] >>> PAGE_SHIFT];
      const offset = (rows[at] & (PAGE_ROWS - 1)) * cellCount;
      sum += page[offset] + page[offset + cellCount - 1];
    }
    return sum > 0 ? 1 : 0;
  }

  /** Adds blank rows until there are `count`. */
  reserve(count: number): void {
    while (this.#capacity < count) this.#extend();
    for (let value = this.values.length; value < count * this.valueCount; value++) this.values.push(null);
    if (count > this.#count) this.#count = count;
  }

  setValue(index: number, value: unknown): void {
    if (this.values[index] === value) return;
    this.#valueBytes += bytesOf(value) - bytesOf(this.values[index]);
    this.values[index] = value;
  }

  /** Makes a row blank again, and frees what it holds. */
  clear(row: number): void {
    for (const cell of this.#layout.listCells) this.lists.release(this.get(row, cell));
    for (let value = 0; value < this.valueCount; value++) this.setValue(row * this.valueCount + value, null);
    this.#blankCells(row);
  }

  save(): Uint8Array {
    const cells = new Float64Array(this.#count * this.cellCount);
    this.#pages.forEach((page, index) => {
      const start = index * PAGE_ROWS * this.cellCount;
      cells.set(page.subarray(0, cells.length - start), start);
    });
    return Sections.pack(1, [cells, jsonSection(this.values), this.lists.save()]);
  }

  /** Into rows that are still empty. */
  restore(saved: Sections): void {
    const cells = saved.view(0, Float64Array);
    const pageLength = PAGE_ROWS * this.cellCount;
    for (let start = 0; start < cells.length; start += pageLength)
      this.#pages.push(cells.slice(start, start + pageLength));
    this.values = saved.json(1);
    this.lists.restore(saved.nested(2));
    this.#capacity = this.#count = cells.length / this.cellCount;
    this.#valueBytes = this.values.reduce<number>((total, value) => total + bytesOf(value), 0);
  }

  /** Adds room. The first page doubles up to its full size, since most slots of a small engine stay tiny. */
  #extend(): void {
    const index = this.#capacity >>> PAGE_SHIFT;
    const rowCount = Math.min(PAGE_ROWS, Math.max(4, 2 * this.#capacity));
    const page = this.#layout.blankRows(rowCount);
    if (index < this.#pages.length) page.set(this.#pages[index]);
    this.#pages[index] = page;
    this.#capacity = index * PAGE_ROWS + rowCount;
  }

  #blankCells(row: number): void {
    const { blank } = this.#layout;
    const page = this.pageOf(row);
    const at = this.offsetOf(row);
    for (let cell = 0; cell < blank.length; cell++) page[at + cell] = blank[cell];
  }
}
