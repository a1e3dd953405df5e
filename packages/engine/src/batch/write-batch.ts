import { InputError } from "../errors.ts";
import { Sections } from "../sections/sections.ts";
import type { Utf8Cells } from "../table/table.ts";
import type { Dictionary } from "./dictionary.ts";
import { type Draft, pick, pickCells } from "./draft.ts";
import { BATCH_VERSION, type Housing, SECTION, type ShownFields } from "./layout.ts";
import { MAX_BATCH_BYTES } from "./limits.ts";
import { type Arrival, countEvents, placeEvents } from "./place-events.ts";
import { type RowValues, scatter, scatterCells, scatterRows } from "./scatter.ts";
import { type BatchSource, describeSource } from "./sources.ts";

export interface BatchContents {
  drafts: Draft[];
  arrival: Arrival;
  dictionary: Dictionary;
  shownFields: ShownFields | undefined;
  sources: BatchSource[];
}

/** The columns that drafts hold by row. */
const ROW_COLUMNS = [
  { section: SECTION.times, Type: Float64Array, of: (draft: Draft) => draft.times },
  { section: SECTION.numbers, Type: Float64Array, of: (draft: Draft) => draft.numbers },
  { section: SECTION.tests, Type: Uint8Array, of: (draft: Draft) => draft.tests },
  { section: SECTION.digests, Type: Float64Array, of: (draft: Draft) => draft.digests },
  { section: SECTION.labels, Type: Uint32Array, of: (draft: Draft) => draft.labels },
];

const encoder = new TextEncoder();
const ASCII = /^\p{ASCII}*$/u;

/** Lays drafts out as one batch. Each column is written once, straight to its place. */
export function writeBatch(contents: BatchContents, { memory, marginBytes }: Housing = {}): Uint8Array {
  const { drafts, arrival, dictionary, shownFields, sources } = contents;
  const length = drafts.reduce((total, { rows }) => total + rows.length, 0);
  const ids = drafts.map((draft) => draft.ids && pickCells(draft.ids, draft.rows));
  const hasIds = ids.some(Boolean);
  const entries = dictionary.entries();
  const widths = ROW_COLUMNS.map(({ of }) => drafts.reduce((most, draft) => Math.max(most, of(draft)?.width ?? 0), 0));
  const shown = shownFields && widths[widths.length - 1] > shownFields[0] ? JSON.stringify(shownFields) : "";
  const descriptions = sources.map(describeSource);

  const byteLengths: number[] = new Array(SECTION.sourceRows).fill(0);
  byteLengths[SECTION.hashes] = 4 * length;
  byteLengths[SECTION.entityOffsets] = 4 * (length + 1);
  byteLengths[SECTION.entityBytes] = countEvents(drafts);
  byteLengths[SECTION.idOffsets] = hasIds ? 4 * (length + 1) : 0;
  byteLengths[SECTION.idBytes] = ids.reduce(addByteLength, 0);
  byteLengths[SECTION.valueOffsets] = entries ? 4 * (dictionary.size + 1) : 0;
  byteLengths[SECTION.valueBytes] = entries?.ends[dictionary.size - 1] ?? 0;
  byteLengths[SECTION.shownFields] = utf8Length(shown);
  ROW_COLUMNS.forEach(({ section, Type }, column) => {
    byteLengths[section] = Type.BYTES_PER_ELEMENT * widths[column] * length;
  });
  if (sources.length > 0) byteLengths.push(4 * length);
  sources.forEach(({ bytes }, index) => {
    byteLengths.push(utf8Length(descriptions[index]), bytes.length);
  });

  if (byteLengths.reduce((total, bytes) => total + bytes) > MAX_BATCH_BYTES) {
    throw new InputError("too_large", `These rows make ${length} events, which take over 1 GiB. Send them in parts.`);
  }
  const sections = Sections.allocate(BATCH_VERSION, byteLengths, memory, marginBytes);
  const bytesOf = (section: number): Uint8Array => sections.view(section, Uint8Array);
  const offsetsOf = (section: number): Uint32Array => sections.view(section, Uint32Array);
  const places = placeEvents(drafts, arrival, {
    hashes: sections.view(SECTION.hashes, Int32Array),
    entityOffsets: offsetsOf(SECTION.entityOffsets),
    entityBytes: bytesOf(SECTION.entityBytes),
  });
  if (hasIds) scatterCells(ids, places, offsetsOf(SECTION.idOffsets), bytesOf(SECTION.idBytes));
  ROW_COLUMNS.forEach(({ section, Type, of }, column) => {
    if (widths[column] === 0) return;
    const target = { values: sections.view<RowValues>(section, Type), width: widths[column] };
    drafts.forEach((draft, index) => {
      const from = of(draft);
      if (from) scatterRows(from, isEventPerRow(draft) ? undefined : draft.rows, target, places[index]);
    });
  });
  if (entries) {
    offsetsOf(SECTION.valueOffsets).set(entries.ends, 1);
    bytesOf(SECTION.valueBytes).set(entries.bytes.slice(0, byteLengths[SECTION.valueBytes]));
  }
  if (shown) encoder.encodeInto(shown, bytesOf(SECTION.shownFields));
  if (sources.length > 0) {
    drafts.forEach(({ sourceRows, rows }, index) => {
      scatter(sourceRows ? pick(sourceRows, rows) : rows, offsetsOf(SECTION.sourceRows), places[index]);
    });
  }
  sources.forEach(({ bytes }, index) => {
    encoder.encodeInto(descriptions[index], bytesOf(SECTION.firstSource + 2 * index));
    bytesOf(SECTION.firstSource + 2 * index + 1).set(bytes);
  });
  return sections.bytes;
}

function isEventPerRow({ rows, rowCount, times }: Draft): boolean {
  return rowCount === rows.length && rowCount === times.values.length;
}

function addByteLength(before: number, cells: Utf8Cells | undefined): number {
  return cells ? addLengths(before, cells.starts, cells.ends) : before;
}

function addLengths(before: number, starts: Uint32Array, ends: Uint32Array): number {
  let total = before;
  for (let cell = 0; cell < starts.length; cell++) total += ends[cell] - starts[cell];
  return total;
}

function utf8Length(text: string): number {
  return ASCII.test(text) ? text.length : encoder.encode(text).length;
}
