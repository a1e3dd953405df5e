import { Sections } from "../sections/sections.ts";
import type { Utf8Cells } from "../table/table.ts";
import { cellsOfTexts, copyBytes } from "./cells.ts";
import type { Dictionary } from "./dictionary.ts";
import { type Draft, pick, type RowColumn } from "./draft.ts";
import { BATCH_VERSION, type Memory, SECTION } from "./layout.ts";
import { type Arrival, placeEvents } from "./place-events.ts";
import type { BatchSource } from "./sources.ts";

export interface BatchContents {
  drafts: Draft[];
  arrival: Arrival;
  dictionary: Dictionary;
  sources: BatchSource[];
}

type Column = "times" | "numbers" | "tests" | "digests" | "labels";

/** Lays drafts out as one batch. Each column is written once, straight to its place. */
export function writeBatch({ drafts, arrival, dictionary, sources }: BatchContents, memory?: Memory): Uint8Array {
  const length = sum(drafts, ({ rows }) => rows.length);
  const widthOf = (column: Column): number =>
    drafts.reduce((width, draft) => Math.max(width, draft[column]?.width ?? 0), 0);
  const hasIds = drafts.some(({ ids }) => ids);
  const values = dictionary.texts.length > 0 ? cellsOfTexts(dictionary.texts) : undefined;
  const described = sources.length > 0 ? describe(sources) : undefined;

  const byteLengths: number[] = [];
  byteLengths[SECTION.hashes] = 4 * length;
  byteLengths[SECTION.entityOffsets] = 4 * (length + 1);
  byteLengths[SECTION.entityBytes] = sum(drafts, ({ entities }) => byteLengthOf(entities));
  byteLengths[SECTION.times] = 8 * length;
  byteLengths[SECTION.numbers] = 8 * length * widthOf("numbers");
  byteLengths[SECTION.tests] = length * widthOf("tests");
  byteLengths[SECTION.idOffsets] = hasIds ? 4 * (length + 1) : 0;
  byteLengths[SECTION.idBytes] = sum(drafts, ({ ids, rows }) => (ids ? byteLengthOf(ids, rows) : 0));
  byteLengths[SECTION.digests] = 8 * length * widthOf("digests");
  byteLengths[SECTION.labels] = 4 * length * widthOf("labels");
  byteLengths[SECTION.valueOffsets] = values ? 4 * (values.ends.length + 1) : 0;
  byteLengths[SECTION.valueBytes] = values ? byteLengthOf(values) : 0;
  if (described) byteLengths.push(described.length, 4 * length, ...sources.map(({ bytes }) => bytes.length));
  const sections = Sections.allocate(BATCH_VERSION, byteLengths, memory);

  const places = placeEvents(drafts, arrival);
  const writeColumn = (column: Column, Type: typeof Float64Array | typeof Uint32Array | typeof Uint8Array): void => {
    const width = widthOf(column);
    if (width === 0) return;
    const target = { values: sections.view<RowValues>(SECTION[column], Type), width };
    drafts.forEach((draft, index) => {
      const from = draft[column];
      if (from) scatterRows(from, draft.rows, target, places[index]);
    });
  };
  const hashes = sections.view(SECTION.hashes, Int32Array);
  for (const [index, draft] of drafts.entries()) scatter(draft.hashes, hashes, places[index]);
  const entities = drafts.map((draft) => ({ cells: draft.entities }));
  writeCells(sections, SECTION.entityOffsets, SECTION.entityBytes, entities, places);
  writeColumn("times", Float64Array);
  writeColumn("numbers", Float64Array);
  writeColumn("tests", Uint8Array);
  writeColumn("digests", Float64Array);
  writeColumn("labels", Uint32Array);
  if (hasIds) {
    const ids = drafts.map((draft) => ({ cells: draft.ids, rows: draft.rows }));
    writeCells(sections, SECTION.idOffsets, SECTION.idBytes, ids, places);
  }
  if (values) {
    sections.view(SECTION.valueOffsets, Uint32Array).set(values.ends, 1);
    sections.view(SECTION.valueBytes, Uint8Array).set(values.bytes.subarray(0, byteLengths[SECTION.valueBytes]));
  }
  if (described) {
    sections.view(SECTION.sources, Uint8Array).set(described);
    const sourceRows = sections.view(SECTION.sourceRows, Int32Array);
    for (const [index, draft] of drafts.entries())
      scatter(draft.sourceRows ? pick(draft.sourceRows, draft.rows) : draft.rows, sourceRows, places[index]);
    for (const [index, { bytes }] of sources.entries())
      sections.view(SECTION.firstSource + index, Uint8Array).set(bytes);
  }
  return sections.bytes;
}

type RowValues = Float64Array | Uint32Array | Uint8Array;

function sum(drafts: Draft[], amountOf: (draft: Draft) => number): number {
  return drafts.reduce((total, draft) => total + amountOf(draft), 0);
}

function describe(sources: BatchSource[]): Uint8Array {
  const described = sources.map((source) => ({ ...source, bytes: undefined }));
  const { bytes, ends } = cellsOfTexts([JSON.stringify(described)]);
  return ends[0] === bytes.length ? bytes : bytes.subarray(0, ends[0]);
}

function byteLengthOf({ starts, ends }: Utf8Cells, rows?: Uint32Array): number {
  let total = 0;
  for (let event = 0; event < (rows ?? starts).length; event++) {
    const cell = rows ? rows[event] : event;
    total += ends[cell] - starts[cell];
  }
  return total;
}

function scatter(from: Int32Array | Uint32Array, to: Int32Array, places: Uint32Array): void {
  for (let event = 0; event < places.length; event++) to[places[event]] = from[event];
}

function scatterRows(
  from: RowColumn<RowValues>,
  rows: Uint32Array,
  to: RowColumn<RowValues>,
  places: Uint32Array,
): void {
  const { values: source, width: sourceWidth } = from;
  const { values: target, width: targetWidth } = to;
  for (let position = 0; position < sourceWidth; position++) {
    for (let event = 0; event < places.length; event++) {
      target[places[event] * targetWidth + position] = source[rows[event] * sourceWidth + position];
    }
  }
}

/** A draft's cells are by event, or by row if it gives `rows`. */
function writeCells(
  sections: Sections,
  offsetsSection: number,
  bytesSection: number,
  drafts: { cells?: Utf8Cells; rows?: Uint32Array }[],
  places: Uint32Array[],
): void {
  const offsets = sections.view(offsetsSection, Uint32Array);
  const bytes = sections.view(bytesSection, Uint8Array);
  for (const [index, { cells, rows }] of drafts.entries()) if (cells) placeLengths(cells, rows, places[index], offsets);
  for (let place = 1; place < offsets.length; place++) offsets[place] += offsets[place - 1];
  for (const [index, { cells, rows }] of drafts.entries())
    if (cells) placeBytes(cells, rows, places[index], offsets, bytes);
}

function placeLengths(
  cells: Utf8Cells,
  rows: Uint32Array | undefined,
  places: Uint32Array,
  offsets: Uint32Array,
): void {
  const { starts, ends } = cells;
  for (let event = 0; event < places.length; event++) {
    const cell = rows ? rows[event] : event;
    offsets[places[event] + 1] = ends[cell] - starts[cell];
  }
}

function placeBytes(
  cells: Utf8Cells,
  rows: Uint32Array | undefined,
  places: Uint32Array,
  offsets: Uint32Array,
  target: Uint8Array,
): void {
  const { bytes, starts, ends } = cells;
  for (let event = 0; event < places.length; event++) {
    const cell = rows ? rows[event] : event;
    copyBytes(bytes, starts[cell], ends[cell], target, offsets[places[event]]);
  }
}
