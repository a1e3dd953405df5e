import { hashBytes } from "../batch/hash.ts";
import type { Value } from "../model/model.ts";
import type { Column, Table, Utf8Cells } from "../table/table.ts";

const alikeByColumn = new WeakMap<Column, Uint32Array>();

/**
 * For each row, the first row that has the same cells in all of `fields`. What depends on those fields alone is then
 * worked out once for each distinct value, and no string is made for the other rows.
 */
export function alikeRows(table: Table, fields: string[]): Uint32Array {
  const columns = fields.flatMap((field) => table.column(field) ?? []);
  if (columns.length === 0) return new Uint32Array(table.length);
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
  const alike = new Uint32Array(length);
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
  const hashes = new Int32Array(starts.length);
  for (let row = 0; row < hashes.length; row++) hashes[row] = hashBytes(bytes, starts[row], ends[row]);
  return alikeByHash(hashes, (row, other) => {
    const length = ends[row] - starts[row];
    if (ends[other] - starts[other] !== length) return false;
    for (let at = 0; at < length; at++) if (bytes[starts[row] + at] !== bytes[starts[other] + at]) return false;
    return true;
  });
}

function alikeInBoth(first: Uint32Array, second: Uint32Array): Uint32Array {
  const hashes = new Int32Array(first.length);
  for (let row = 0; row < hashes.length; row++) {
    const hash = Math.imul(Math.imul(first[row], 0x9e3779b1) ^ second[row], 0x85ebca6b);
    hashes[row] = hash ^ (hash >>> 15);
  }
  return alikeByHash(hashes, (row, other) => first[row] === first[other] && second[row] === second[other]);
}

/** Open addressing, in a table that is never over half full. A bucket holds its first row plus one. */
function alikeByHash(hashes: Int32Array, areSame: (row: number, other: number) => boolean): Uint32Array {
  const alike = new Uint32Array(hashes.length);
  const buckets = new Uint32Array(2 << (32 - Math.clz32(hashes.length)));
  const mask = buckets.length - 1;
  for (let row = 0; row < alike.length; row++) {
    let bucket = hashes[row] & mask;
    for (; buckets[bucket] > 0; bucket = (bucket + 1) & mask) {
      const other = buckets[bucket] - 1;
      if (hashes[other] === hashes[row] && areSame(row, other)) break;
    }
    buckets[bucket] ||= row + 1;
    alike[row] = buckets[bucket] - 1;
  }
  return alike;
}
