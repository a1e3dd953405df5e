import { compareText } from "../compare-text.ts";
import { NO_LIST } from "./lists.ts";

/** A place in a row, and the definition whose state it holds. */
export interface Region {
  readonly kind: "cells" | "list" | "value";
  readonly at: number;
  readonly length: number;
}

/** The time at which the scores are stored: that of the latest event. -Infinity in a row that holds no entity. */
export const TIME_CELL = 0;
/** When the entity's one timer is due. */
export const DUE_CELL = 1;

/**
 * Hands out the places in a row: cells for numbers, and values for anything else. A place is claimed by a key that
 * spells out its definition, so two models that share a key can share that state, and a snapshot can be checked.
 */
export class Layout {
  /** The cells of a row that holds no entity. */
  readonly blank: number[] = [-Infinity, Infinity];
  readonly regions = new Map<string, Region>();
  /** The cells that hold the handle of a list, to be released with the row. */
  readonly listCells: number[] = [];
  valueCount = 0;
  #blankRows = new Float64Array(0);

  cells(key: unknown, blank: readonly number[]): number {
    const at = this.#claim(key, { kind: "cells", at: this.blank.length, length: blank.length });
    this.blank.push(...blank);
    return at;
  }

  list(key: unknown): number {
    const at = this.#claim(key, { kind: "list", at: this.blank.length, length: 1 });
    this.blank.push(NO_LIST);
    this.listCells.push(at);
    return at;
  }

  value(key: unknown): number {
    return this.#claim(key, { kind: "value", at: this.valueCount++, length: 1 });
  }

  /** The cells of `count` rows that hold no entity. Call it only once every place has been claimed. */
  blankRows(count: number): Float64Array {
    const { blank } = this;
    const length = count * blank.length;
    if (length > this.#blankRows.length)
      this.#blankRows = new Float64Array(length).map((_, at) => blank[at % blank.length]);
    return this.#blankRows.slice(0, length);
  }

  regionOf(key: unknown): Region | undefined {
    return this.regions.get(keyText(key));
  }

  #claim(key: unknown, region: Region): number {
    const text = keyText(key);
    if (this.regions.has(text)) throw new Error(`Two parts of a row claim ${text}.`);
    this.regions.set(text, region);
    return region.at;
  }
}

/** A key as `Layout.regions` has it. */
export function keyText(key: unknown): string {
  return JSON.stringify(key, withSortedKeys);
}

/** Keys are stored, so they must not depend on the order in which a definition's properties were written. */
function withSortedKeys(_name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}
