import { Sections } from "../sections/sections.ts";
import { grown } from "./grown.ts";

/** The handle of the empty list, which takes no memory. */
export const NO_LIST = 0;

const HEADER = 1;
const SMALLEST_CLASS = 1;

/** A list lies in a block of 2^class numbers, its length first. */
const classOf = (length: number): number => Math.max(SMALLEST_CLASS, 32 - Math.clz32(length));

/**
 * Short lists of numbers, for the state of an entity that a fixed row cannot hold. All of a slot's lists share one
 * array, so they cost no objects and are saved by one copy. A list is known by a handle, which a change may replace.
 */
export class Lists {
  /** The length of NO_LIST is at 0. */
  #numbers = new Float64Array(1);
  #end = 1;
  /** The first free block of each class. A free block holds the next. */
  #free = new Uint32Array(32);

  get byteLength(): number {
    return this.#numbers.byteLength;
  }

  length(list: number): number {
    return this.#numbers[list];
  }

  get(list: number, index: number): number {
    return this.#numbers[list + HEADER + index];
  }

  set(list: number, index: number, value: number): void {
    this.#numbers[list + HEADER + index] = value;
  }

  /** Moves `count` items inside a list. The two ranges may overlap. */
  move(list: number, from: number, to: number, count: number): void {
    if (count > 0) this.#numbers.copyWithin(list + HEADER + to, list + HEADER + from, list + HEADER + from + count);
  }

  /** The list with `count` zeroes at its end. */
  extend(list: number, count: number): number {
    const length = this.length(list);
    let extended = list;
    if (list === NO_LIST || classOf(length + count) !== classOf(length)) {
      extended = this.#allocate(classOf(length + count));
      this.#numbers.copyWithin(extended + HEADER, list + HEADER, list + HEADER + length);
      this.release(list);
    }
    this.#numbers[extended] = length + count;
    return extended;
  }

  release(list: number): void {
    if (list === NO_LIST) return;
    const length = this.length(list);
    this.#numbers.fill(0, list, list + HEADER + length);
    this.#numbers[list] = this.#free[classOf(length)];
    this.#free[classOf(length)] = list;
  }

  save(): Uint8Array {
    return Sections.pack(1, [this.#numbers.subarray(0, this.#end), this.#free]);
  }

  restore(saved: Sections): void {
    this.#numbers = saved.view(0, Float64Array).slice();
    this.#free = saved.view(1, Uint32Array).slice();
    this.#end = this.#numbers.length;
  }

  #allocate(sizeClass: number): number {
    const reused = this.#free[sizeClass];
    if (reused !== NO_LIST) {
      this.#free[sizeClass] = this.#numbers[reused];
      return reused;
    }
    const block = this.#end;
    this.#end += 1 << sizeClass;
    this.#numbers = grown(this.#numbers, this.#end);
    return block;
  }
}
