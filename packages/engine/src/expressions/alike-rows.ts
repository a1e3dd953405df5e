import { cellsOfOffsets } from "../batch/cells.ts";
import type { Value } from "../model/model.ts";
import { scratch } from "../table/scratch.ts";
import type { Column, Table, Utf8Cells } from "../table/table.ts";
import { areSameBytes, wordsOf } from "../table/words.ts";

const alikeByColumn = new WeakMap<Column, Uint32Array>();

/**
 * For each row, the first row that has the same cells in all of `fields`. What depends on those fields alone is then
 * worked out once for each distinct value, and no string is made for the other rows.
 */
export function alikeRows(table: Table, fields: string[]): Uint32Array {
  const columns = fields.flatMap((field) => table.column(field) ?? []);
  if (columns.length === 0) return scratch(Uint32Array, table.length);
  return columns.map((column) => alikeInColumn(column, table.length)).reduce(alikeInBoth);
}

function alikeInColumn(column: Column, length: number): Uint32Array {
  let alike = alikeByColumn.get(column);
  if (!alike) {
    const cells = column.utf8();
    alike = cells ? alikeCells(cells) : alikeValues(column, length);
    alikeByColumn.set(column, alike);
  }
  return alike;
}

/** Lists and objects are never alike. */
function alikeValues(column: Column, length: number): Uint32Array {
  const alike = scratch(Uint32Array, length);
  const firstRows = new Map<Value, number>();
  for (let row = 0; row < length; row++) {
    const value = column.value(row);
    const first = firstRows.get(value);
    if (first === undefined && (typeof value !== "object" || value === null)) firstRows.set(value, row);
    alike[row] = first ?? row;
  }
  return alike;
}

function alikeCells({ bytes, starts, ends }: Utf8Cells): Uint32Array {
  const buckets = scratch(Uint32Array, 2 << (32 - Math.clz32(starts.length)));
  return matchCells(wordsOf(bytes), starts, ends, buckets, scratch(Uint32Array, starts.length));
}

/** A row's two numbers, side by side, are a cell of eight bytes. */
function alikeInBoth(first: Uint32Array, second: Uint32Array): Uint32Array {
  const pairs = scratch(Uint32Array, 2 * first.length);
  const offsets = scratch(Uint32Array, first.length + 1);
  for (let row = 0; row < first.length; row++) {
    pairs[2 * row] = first[row];
    pairs[2 * row + 1] = second[row];
    offsets[row + 1] = 8 * (row + 1);
  }
  return alikeCells(cellsOfOffsets(new Uint8Array(pairs.buffer, pairs.byteOffset, pairs.byteLength), offsets));
}

/** Open addressing, in a table that is never over half full. A bucket holds its first row plus one. */
function matchCells(
  words: DataView,
  starts: Uint32Array,
  ends: Uint32Array,
  buckets: Uint32Array,
  alike: Uint32Array,
): Uint32Array {
  for (let row = 0; row < alike.length; row++) {
    const start = starts[row] | 0;
    const length = (ends[row] - start) | 0;
    let bucket = hashOfCell(words, start, length) >>> (Math.clz32(buckets.length) + 1);
    let first = buckets[bucket] - 1;
    while (
      first >= 0 &&
      !(ends[first] - starts[first] === length && areSameBytes(words, start, words, starts[first] | 0, length))
    ) {
      bucket = (bucket + 1) & (buckets.length - 1);
      first = buckets[bucket] - 1;
    }
    if (first < 0) buckets[bucket] = row + 1;
    alike[row] = first < 0 ? row : first;
  }
  return alike;
}

/** The last word ends where the cell does, and may overlap the one before. The high bits are the well mixed ones. */
function hashOfCell(words: DataView, start: number, length: number): number {
  let hash = length;
  if (length < 4) {
    for (let at = 0; at < length; at++) hash = withWord(hash, words.getUint8(start + at));
    return hash;
  }
  for (let at = 0; at < length - 4; at += 4) hash = withWord(hash, words.getInt32(start + at, true));
  return withWord(withWord(hash, words.getInt32(start + length - 4, true)), 0);
}

const withWord = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
