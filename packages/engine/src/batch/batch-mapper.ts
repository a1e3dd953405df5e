import type { InputError } from "../errors.ts";
import { fieldsOf } from "../expressions/term.ts";
import type { Model } from "../model/model.ts";
import type { Table } from "../table/table.ts";
import { textOfCell } from "./cells.ts";
import { Dictionary } from "./dictionary.ts";
import { type Draft, keepEvents } from "./draft.ts";
import { withoutSubjects } from "./erasure/subjects.ts";
import { type Housing, LABEL, type ShownFields } from "./layout.ts";
import { BadRows } from "./mapping/bad-rows.ts";
import { BoundInput } from "./mapping/bound-input.ts";
import { InputMapper } from "./mapping/input-mapper.ts";
import { Measures } from "./measures.ts";
import type { BatchSource, Reading } from "./sources.ts";
import { writeBatch } from "./write-batch.ts";

export interface MapOptions extends Reading, Housing {
  /** Leave out and count a row that cannot be read, where it would otherwise refuse the whole table. */
  skipBadRows?: boolean;
  /** Keep the table's rows in the batch, less the model's `drop` fields. */
  keepSource?: boolean;
  /** Fill in `Mapped.entities`. */
  listEntities?: boolean;
}

export interface Mapped {
  /** Read by `readBatch`. */
  batch: Uint8Array;
  events: number;
  /** Rows that are not bad and made no event. */
  skipped: number;
  /** The rows that `skipBadRows` left out, and why the first few were. */
  bad: { count: number; errors: InputError[] };
  /** The time of the latest event. -Infinity if there is none. */
  latestMs: number;
  /**
   * Fields that were read, as null, for some row and that the table does not have. That is ordinary for a request or
   * for part of a sparse file. A field that no part of any file has is a mistake.
   */
  lacked: string[];
  /** If asked for: the entities of the events, each once, in order of arrival. */
  entities?: string[];
}

/** Turns tables into batches as a model says. Every check on an event is made here, since applying never refuses. */
export class BatchMapper {
  /** Every column that the model may read. */
  readonly fields: readonly string[];
  readonly #mappers: InputMapper[];
  readonly #drop: string[];
  readonly #shownFields: ShownFields;

  constructor(model: Model) {
    const measures = new Measures(model);
    // Mappings share their rows, so what one drops is dropped for all.
    const drop = [...new Set(model.inputs.flatMap((mapping) => mapping.drop))];
    const inputs = model.inputs.map(
      (mapping) => new BoundInput({ ...mapping, drop }, measures, model.outcomes.length > 0),
    );
    this.#drop = drop;
    this.#mappers = inputs.map((input) => new InputMapper(input));
    this.#shownFields = [LABEL.firstAttr + measures.attrs.length, measures.shown];
    this.fields = [...new Set(inputs.flatMap((input) => input.terms().flatMap(fieldsOf)))];
  }

  /** The columns that entities from this source are read from: a list for each mapping that takes it. */
  entityFields(source?: string): string[][] {
    return this.#mappersOf(source).map(({ input }) => fieldsOf(input.entity.term));
  }

  /** The columns that times are read from, listed like `entityFields`. A date and a time of day are two lists. */
  timeFields(source?: string): string[][][] {
    return this.#mappersOf(source).map(({ input }) => input.time.map(({ term }) => fieldsOf(term)));
  }

  /** Throws the `InputError` of the first bad row, unless told to skip them. */
  map(table: Table, options: MapOptions = {}): Mapped {
    const { nowMs, source, erased, skipBadRows, keepSource, listEntities } = options;
    const reading: Reading = { nowMs: nowMs === undefined ? nowMs : Math.floor(nowMs), source, erased };
    const bad = new BadRows(table, skipBadRows === true, erased?.rows);
    const dictionary = new Dictionary();
    const work = { table, reading, dictionary, bad, lacked: new Set<string>() };
    let drafts = this.#mappersOf(source).map((mapper) => mapper.map(work));
    if (bad.count > 0 && !skipBadRows) throw bad.errors()[0];
    if (bad.count > 0 || erased)
      drafts = drafts.map((draft) => keepEvents(draft, (event) => !bad.has(draft.rows[event])));
    if (erased) drafts = drafts.map((draft) => withoutSubjects(draft, erased.subjects));
    const sources = keepSource ? [this.#sourceOf(table, reading, bad.count)] : [];
    return {
      batch: writeBatch({ drafts, arrival: "byRow", dictionary, shownFields: this.#shownFields, sources }, options),
      events: drafts.reduce((count, { rows }) => count + rows.length, 0),
      skipped: table.length - bad.count - countRows(drafts, table.length),
      bad: { count: bad.count, errors: bad.errors() },
      latestMs: drafts.reduce(
        (latestMs, draft) => Math.max(latestMs, draft.latestMs ?? latestOf(draft.times.values, draft.rows)),
        -Infinity,
      ),
      lacked: [...work.lacked],
      entities: listEntities ? entitiesOf(drafts) : undefined,
    };
  }

  #mappersOf(source: string | undefined): InputMapper[] {
    return this.#mappers.filter(({ input }) => input.accepts(source));
  }

  #sourceOf(table: Table, reading: Reading, badCount: number): BatchSource {
    const { format, bytes } = table.source(this.#drop);
    const dropped = this.#drop.filter((field) => table.column(field));
    return {
      format,
      bytes,
      reading,
      rowCount: table.length,
      badCount: badCount || undefined,
      dropped: dropped.length > 0 ? dropped : undefined,
    };
  }
}

function entitiesOf(drafts: Draft[]): string[] {
  const events = drafts.flatMap(({ rows, entities }) =>
    Array.from(rows, (row, event) => ({ row, entity: textOfCell(entities, event) })),
  );
  return [...new Set(events.sort((a, b) => a.row - b.row).map(({ entity }) => entity))];
}

/** How many rows made an event. */
function countRows(drafts: Draft[], rowCount: number): number {
  if (drafts.length === 1 && drafts[0].rowCount !== undefined) return drafts[0].rowCount;
  const isCounted = new Uint8Array(rowCount);
  let count = 0;
  for (const { rows } of drafts) {
    for (let event = 0; event < rows.length; event++) {
      count += 1 - isCounted[rows[event]];
      isCounted[rows[event]] = 1;
    }
  }
  return count;
}

function latestOf(timesMs: Float64Array, rows: Uint32Array): number {
  let latestMs = -Infinity;
  for (let event = 0; event < rows.length; event++) {
    const timeMs = timesMs[rows[event]];
    if (timeMs > latestMs) latestMs = timeMs;
  }
  return latestMs;
}
