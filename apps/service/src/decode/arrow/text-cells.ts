import { isUtf8 } from "node:buffer";
import { scratch, type Utf8Cells } from "@ebbline/engine/shard";
import { type Column as ArrowColumn, type Batch, type DataType, Type } from "@uwdata/flechette";
import { isVisibleAscii, skipPadding } from "../padding.ts";
import { dictionaryOf } from "./check-batch.ts";

export function isText(type: DataType): boolean {
  if (type.typeId === Type.Dictionary) return isText(type.dictionary);
  return type.typeId === Type.Utf8 || type.typeId === Type.LargeUtf8;
}

/** Where each cell of a text column lies in `bytes`, the buffer that all of its batches are views of. */
export function textCells(column: ArrowColumn<unknown>, bytes: Uint8Array): Utf8Cells {
  const cells = { bytes, starts: scratch(Uint32Array, column.length), ends: scratch(Uint32Array, column.length) };
  let words: { of: ArrowColumn<unknown>; cells: Utf8Cells } | undefined;
  let start = 0;
  for (const batch of column.data) {
    const end = start + batch.length;
    const part = { bytes, starts: cells.starts.subarray(start, end), ends: cells.ends.subarray(start, end) };
    if (batch.type.typeId === Type.Dictionary) {
      const dictionary = dictionaryOf(batch);
      if (words?.of !== dictionary) words = { of: dictionary, cells: textCells(dictionary, bytes) };
      fillFromDictionary(part, batch, words.cells);
    } else if (batch.length > 0) {
      fillFromOffsets(part, batch);
    }
    start = end;
  }
  return cells;
}

function fillFromOffsets({ bytes, starts, ends }: Utf8Cells, batch: Batch<unknown>): void {
  const values = batch.values as Uint8Array;
  const offsets = batch.offsets instanceof Int32Array ? batch.offsets : Int32Array.from(batch.offsets, Number);
  const isValid =
    isUtf8(values.subarray(offsets[0], offsets[starts.length])) &&
    fillSpans(bytes, values.byteOffset, offsets, starts, ends);
  if (!isValid) throw new Error("a text column is not valid UTF-8");
  if (batch.nullCount > 0)
    for (let row = 0; row < starts.length; row++) if (!batch.isValid(row)) ends[row] = starts[row];
}

/** False if a cell starts inside a character. */
function fillSpans(
  bytes: Uint8Array,
  base: number,
  offsets: Int32Array,
  starts: Uint32Array,
  ends: Uint32Array,
): boolean {
  for (let row = 0; row < starts.length; row++) {
    const start = base + offsets[row];
    let end = base + offsets[row + 1];
    if (start < end && !isVisibleAscii(bytes[start])) {
      if ((bytes[start] & 0xc0) === 0x80) return false;
      if (skipPadding(bytes, start, end) === end) end = start;
    }
    starts[row] = start;
    ends[row] = end;
  }
  return true;
}

function fillFromDictionary({ starts, ends }: Utf8Cells, batch: Batch<unknown>, words: Utf8Cells): void {
  for (let row = 0; row < starts.length; row++) {
    if (batch.nullCount > 0 && !batch.isValid(row)) continue;
    const key = Number(batch.values[row]);
    if (!(key >= 0 && key < words.starts.length)) throw new Error("a value is not in its column's dictionary");
    starts[row] = words.starts[key];
    ends[row] = words.ends[key];
  }
}
