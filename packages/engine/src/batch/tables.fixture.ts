import { textOf } from "../expressions/values.ts";
import type { Value } from "../model/model.ts";
import { parseModel } from "../model/parse-model.ts";
import {
  BaseColumn,
  BaseTable,
  Conventions,
  ObjectTable,
  type Row,
  type SourceRows,
  type Table,
} from "../table/index.ts";
import type { Batch } from "./batch.ts";
import { BatchMapper, type MapOptions } from "./batch-mapper.ts";
import { CellWriter } from "./cell-writer.ts";
import { readBatch } from "./read-batch.ts";

class TextColumn extends BaseColumn {
  readonly #texts: string[];

  constructor(name: string, table: TextTable, texts: string[]) {
    super(name, table);
    this.#texts = texts;
  }

  value(row: number): Value {
    return this.#texts[row] || null;
  }

  override utf8() {
    const writer = new CellWriter();
    for (const text of this.#texts) writer.addText(text).end();
    return writer.cells();
  }
}

/** Rows as a CSV file holds them: all text, and as bytes. */
export class TextTable extends BaseTable {
  readonly names: string[];
  readonly #rows: Row[];

  constructor(rows: Row[]) {
    super(rows.length, true, { conventions: new Conventions(), place: (row) => ({ file: "a.csv", line: row + 2 }) });
    this.names = [...new Set(rows.flatMap(Object.keys))];
    this.#rows = rows;
  }

  protected readColumn(name: string) {
    const texts = this.#rows.map((row) => (Object.hasOwn(row, name) ? textOf(row[name]) : ""));
    return new TextColumn(name, this, texts);
  }
}

export const openRecords = ({ format, bytes }: SourceRows): Table => {
  const { layout, settled } = JSON.parse(format);
  const lines = new TextDecoder().decode(bytes).split("\n").filter(Boolean);
  const origin = { conventions: new Conventions(settled), place: (row: number) => ({ row: row + 1 }) };
  return new ObjectTable(
    lines.map((line) => JSON.parse(line)),
    origin,
    layout,
  );
};

export function modelOf(input: object, rest: object = {}) {
  return parseModel({ input, scores: { heat: { halfLife: "1h" } }, ...rest });
}

export function mapTable(table: Table, input: object = {}, rest: object = {}, options: MapOptions = {}) {
  const mapped = new BatchMapper(modelOf(input, rest)).map(table, options);
  return {
    ...mapped,
    list: eventsOf(mapped.batch).sort((a, b) => a.timeMs - b.timeMs || (a.entity < b.entity ? -1 : 1)),
  };
}

/** Everything that a batch says of each event, in the batch's order. */
export function eventsOf(bytes: Uint8Array, attrCount = 1) {
  const batch: Batch = readBatch(bytes);
  const { numbers, numberCount, tests, testCount, idBytes, idOffsets } = batch;
  return Array.from({ length: batch.length }, (_, event) => ({
    entity: batch.entity(event),
    timeMs: batch.times[event],
    numbers: [...numbers.subarray(event * numberCount, (event + 1) * numberCount)],
    tests: [...tests.subarray(event * testCount, (event + 1) * testCount)],
    type: batch.type(event),
    features: batch.features(event),
    attrs: Array.from({ length: attrCount }, (_attr, position) => batch.attr(event, position)),
    shown: batch.shown(event),
    id: new TextDecoder().decode(idBytes.subarray(idOffsets[event], idOffsets[event + 1])),
    digest: batch.digests[event],
  }));
}
