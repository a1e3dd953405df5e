import type { Utf8Cells } from "../table/table.ts";
import { copyBytes } from "./cells.ts";
import type { RowColumn } from "./draft.ts";

// The loops that move a draft's columns to their places in a batch. `places` is by event.

export type RowValues = Float64Array | Uint32Array | Uint8Array;

/** Below this, making two views costs more than copying by words saves. */
const MANY_CELLS = 32;

export function scatter(from: Int32Array | Uint32Array, to: Int32Array, places: Uint32Array): void {
  for (let event = 0; event < places.length; event++) to[places[event]] = from[event];
}

export function scatterRows(
  from: RowColumn<RowValues>,
  rows: Uint32Array,
  to: RowColumn<RowValues>,
  places: Uint32Array,
): void {
  const { values: source, width: sourceWidth } = from;
  const { values: target, width: targetWidth } = to;
  if (sourceWidth === 1) {
    for (let event = 0; event < places.length; event++) target[places[event] * targetWidth] = source[rows[event]];
    return;
  }
  for (let event = 0; event < places.length; event++) {
    const start = rows[event] * sourceWidth;
    const offset = places[event] * targetWidth;
    for (let position = 0; position < sourceWidth; position++) target[offset + position] = source[start + position];
  }
}

/** Writes each draft's cells, which are by event, end to end in the order of their places. */
export function scatterCells(
  drafts: (Utf8Cells | undefined)[],
  places: Uint32Array[],
  offsets: Uint32Array,
  bytes: Uint8Array,
): void {
  drafts.forEach((cells, index) => {
    if (cells) scatterLengths(cells, places[index], offsets);
  });
  for (let place = 1, end = 0; place < offsets.length; place++) {
    end += offsets[place];
    offsets[place] = end;
  }
  drafts.forEach((cells, index) => {
    if (cells) (cells.starts.length < MANY_CELLS ? scatterBytes : scatterWords)(cells, places[index], offsets, bytes);
  });
}

function scatterLengths({ starts, ends }: Utf8Cells, places: Uint32Array, offsets: Uint32Array): void {
  for (let event = 0; event < places.length; event++) offsets[places[event] + 1] = ends[event] - starts[event];
}

function scatterBytes(
  { bytes, starts, ends }: Utf8Cells,
  places: Uint32Array,
  offsets: Uint32Array,
  to: Uint8Array,
): void {
  for (let event = 0; event < places.length; event++) {
    copyBytes(bytes, starts[event], ends[event], to, offsets[places[event]]);
  }
}

/** Four bytes at a time. The last word ends where the cell does, and may overlap the one before. */
function scatterWords(
  { bytes, starts, ends }: Utf8Cells,
  places: Uint32Array,
  offsets: Uint32Array,
  to: Uint8Array,
): void {
  const source = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const target = new DataView(to.buffer, to.byteOffset, to.length);
  for (let event = 0; event < places.length; event++) {
    const start = starts[event];
    const lastWord = ends[event] - 4;
    const shift = offsets[places[event]] - start;
    if (lastWord < start) copyBytes(bytes, start, ends[event], to, start + shift);
    else {
      for (let at = start; at < lastWord; at += 4) target.setInt32(at + shift, source.getInt32(at, true), true);
      target.setInt32(lastWord + shift, source.getInt32(lastWord, true), true);
    }
  }
}
