import type { Utf8Cells } from "../table/table.ts";
import { copyUtf8, MANY_CELLS, wordsOf } from "../table/words.ts";
import { copyBytes } from "./cells.ts";
import type { RowColumn } from "./draft.ts";

// The loops that move a draft's columns to their places in a batch. `places` is by event.

export type RowValues = Float64Array | Uint32Array | Uint8Array;

export function scatter(from: RowValues, to: RowValues, places: Uint32Array): void {
  for (let event = 0; event < places.length; event++) to[places[event] | 0] = from[event];
}

/** `rows` is unset if each event's row is its own position. */
export function scatterRows(
  from: RowColumn<RowValues>,
  rows: Uint32Array | undefined,
  to: RowColumn<RowValues>,
  places: Uint32Array,
): void {
  if (rows !== undefined || from.width !== 1 || to.width !== 1) {
    scatterWide(from.values, from.width, rows, to.values, to.width, places);
  } else if (to.values instanceof Float64Array) scatterDoubles(from.values, to.values, places);
  else scatter(from.values, to.values, places);
}

/** `scatter` again, because a loop that has met both integers and doubles is slower over either. */
function scatterDoubles(from: RowValues, to: Float64Array, places: Uint32Array): void {
  for (let event = 0; event < places.length; event++) to[places[event] | 0] = from[event];
}

function scatterWide(
  source: RowValues,
  sourceWidth: number,
  rows: Uint32Array | undefined,
  target: RowValues,
  targetWidth: number,
  places: Uint32Array,
): void {
  for (let event = 0; event < places.length; event++) {
    const from = Math.imul(rows === undefined ? event : rows[event], sourceWidth);
    const to = Math.imul(places[event], targetWidth);
    for (let cell = 0; cell < sourceWidth; cell++) target[(to + cell) | 0] = source[(from + cell) | 0];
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
    if (cells) scatterLengths(cells.starts, cells.ends, places[index], offsets);
  });
  accumulate(offsets);
  drafts.forEach((cells, index) => {
    if (!cells) return;
    if (cells.starts.length < MANY_CELLS) scatterBytes(cells, places[index], offsets, bytes);
    else scatterWords(wordsOf(cells.bytes), cells.starts, cells.ends, places[index], offsets, wordsOf(bytes));
  });
}

function accumulate(offsets: Uint32Array): void {
  for (let place = 1, end = 0; place < offsets.length; place++) {
    end = (end + offsets[place]) | 0;
    offsets[place] = end;
  }
}

function scatterLengths(starts: Uint32Array, ends: Uint32Array, places: Uint32Array, offsets: Uint32Array): void {
  for (let event = 0; event < places.length; event++) offsets[(places[event] + 1) | 0] = ends[event] - starts[event];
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

function scatterWords(
  source: DataView,
  starts: Uint32Array,
  ends: Uint32Array,
  places: Uint32Array,
  offsets: Uint32Array,
  target: DataView,
): void {
  for (let event = 0; event < places.length; event++) {
    copyUtf8(source, starts[event] | 0, ends[event] | 0, target, offsets[places[event]] | 0);
  }
}
