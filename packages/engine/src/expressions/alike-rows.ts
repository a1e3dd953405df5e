import { hashBytes } from "../batch/hash.ts";
import type { Table, Utf8Cells } from "../table/table.ts";

/**
 * For each row, the first row that has the same text in all of `fields`. What depends on those fields alone is then
 * worked out once for each distinct value, and no string is made for the rest. Undefined where the table does not hold
 * its text as bytes.
 */
export function alikeRows(table: Table, fields: string[]): Uint32Array | undefined {
  const columns: Utf8Cells[] = [];
  for (const field of fields) {
    const column = table.column(field);
    const cells = column?.utf8();
    if (cells) columns.push(cells);
    else if (column) return undefined;
  }
  const alike = new Uint32Array(table.length);
  if (columns.length === 0) return alike;

  const mask = 2 ** Math.ceil(Math.log2(2 * table.length + 1)) - 1;
  const firstRowsPlusOne = new Uint32Array(mask + 1);
  for (let row = 0; row < alike.length; row++) {
    let bucket = hashRow(columns, row) & mask;
    while (firstRowsPlusOne[bucket] > 0 && !sameCells(columns, row, firstRowsPlusOne[bucket] - 1)) {
      bucket = (bucket + 1) & mask;
    }
    firstRowsPlusOne[bucket] ||= row + 1;
    alike[row] = firstRowsPlusOne[bucket] - 1;
  }
  return alike;
}

function hashRow(columns: Utf8Cells[], row: number): number {
  let hash = 0;
  for (const { bytes, starts, ends } of columns) {
    hash = (Math.imul(hash, 31) + hashBytes(bytes, starts[row], ends[row])) | 0;
  }
  return hash;
}

function sameCells(columns: Utf8Cells[], row: number, other: number): boolean {
  for (const { bytes, starts, ends } of columns) {
    const length = ends[row] - starts[row];
    if (ends[other] - starts[other] !== length) return false;
    for (let at = 0; at < length; at++) if (bytes[starts[row] + at] !== bytes[starts[other] + at]) return false;
  }
  return true;
}
