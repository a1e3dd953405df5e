import { jsonSection, Sections } from "../sections/sections.ts";
import { grown } from "./grown.ts";
import type { Layout } from "./layout.ts";
import { Lists } from "./lists.ts";

/** Roughly what a value keeps alive on the heap, for the memory limit. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return 24 + value.length;
  return typeof value === "object" && value !== null ? 64 + 2 * JSON.stringify(value).length : 0;
}

/** The state of a slot's entities: for each, a fixed number of cells and of values, side by side. */
export class Rows {
  cells = new Float64Array(0);
  /** Plain JSON, null when unset. Never changed in place, so a copy of a row can share them. */
  values: unknown[] = [];
  readonly cellCount: number;
  readonly valueCount: number;
  readonly lists: Lists;
  readonly #layout: Layout;
  #count = 0;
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
    return this.cells.byteLength + this.lists.byteLength + 8 * this.values.length + this.#valueBytes;
  }

  /** Adds blank rows until there are `count`. */
  reserve(count: number): void {
    if (count <= this.#count) return;
    this.cells = grown(this.cells, count * this.cellCount);
    while (this.values.length < count * this.valueCount) this.values.push(null);
    while (this.#count < count) this.#blankCells(this.#count++);
  }

  setValue(index: number, value: unknown): void {
    if (this.values[index] === value) return;
    this.#valueBytes += bytesOf(value) - bytesOf(this.values[index]);
    this.values[index] = value;
  }

  /** Makes a row blank again, and frees what it holds. */
  clear(row: number): void {
    for (const cell of this.#layout.listCells) this.lists.release(this.cells[row * this.cellCount + cell]);
    for (let value = 0; value < this.valueCount; value++) this.setValue(row * this.valueCount + value, null);
    this.#blankCells(row);
  }

  save(): Uint8Array {
    const cells = this.cells.subarray(0, this.#count * this.cellCount);
    return Sections.pack(1, [cells, jsonSection(this.values), this.lists.save()]);
  }

  restore(saved: Sections): void {
    this.cells = saved.view(0, Float64Array).slice();
    this.values = saved.json(1);
    this.lists.restore(saved.nested(2));
    this.#count = this.cells.length / this.cellCount;
    this.#valueBytes = this.values.reduce<number>((total, value) => total + bytesOf(value), 0);
  }

  #blankCells(row: number): void {
    const { blank } = this.#layout;
    const at = row * this.cellCount;
    for (let cell = 0; cell < blank.length; cell++) this.cells[at + cell] = blank[cell];
  }
}
