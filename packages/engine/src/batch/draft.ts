import { scratch } from "../table/scratch.ts";
import type { Utf8Cells } from "../table/table.ts";

/** Some numbers for each row, at `row * width + position`. */
export interface RowColumn<Values extends Float64Array | Uint32Array | Uint8Array> {
  values: Values;
  width: number;
}

/** Who each event is about, and the row that made it. A row with a list of entities makes several events. */
export interface Subjects {
  /** Never falls. */
  rows: Uint32Array;
  entities: Utf8Cells;
}

/** Events that are not yet in a batch's order. Past their subjects, everything is held by row. */
export interface Draft extends Subjects {
  hashes: Int32Array;
  /** How many rows made the events, if that is known. */
  rowCount?: number;
  /** The time of the latest event, if that is known. */
  latestMs?: number;
  times: RowColumn<Float64Array>;
  numbers: RowColumn<Float64Array>;
  tests: RowColumn<Uint8Array>;
  labels: RowColumn<Uint32Array>;
  ids?: Utf8Cells;
  digests?: RowColumn<Float64Array>;
  /** Each row's place among the batch's source rows. Unset: the row itself. */
  sourceRows?: Uint32Array;
}

/** The events for which `keep` is true. */
export function keepEvents(draft: Draft, keep: (event: number) => boolean): Draft {
  const kept = allRows(draft.rows.length).filter(keep);
  return {
    ...draft,
    rowCount: undefined,
    latestMs: undefined,
    rows: pick(draft.rows, kept),
    hashes: new Int32Array(kept.map((event) => draft.hashes[event]).buffer),
    entities: pickCells(draft.entities, kept),
  };
}

export function allRows(count: number): Uint32Array {
  const rows = scratch(Uint32Array, count);
  for (let row = 0; row < count; row++) rows[row] = row;
  return rows;
}

/** A view of a small array would first have to move it off the heap, which costs more than a copy. */
export function firstOf(values: Uint32Array, count: number): Uint32Array {
  if (count === values.length) return values;
  return values.length <= 16 ? values.slice(0, count) : values.subarray(0, count);
}

export function pickCells({ bytes, starts, ends }: Utf8Cells, positions: Uint32Array): Utf8Cells {
  return { bytes, starts: pick(starts, positions), ends: pick(ends, positions) };
}

export function pick(values: Uint32Array, positions: Uint32Array): Uint32Array {
  const picked = scratch(Uint32Array, positions.length);
  for (let at = 0; at < positions.length; at++) picked[at] = values[positions[at]];
  return picked;
}
