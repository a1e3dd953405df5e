import { scratch } from "../../table/scratch.ts";
import type { Table, TimeFormat, Utf8Cells } from "../../table/table.ts";
import type { Dictionary } from "../dictionary.ts";
import { Digest } from "../digest.ts";
import type { Draft, RowColumn } from "../draft.ts";
import { NO_LABEL } from "../layout.ts";
import { EVENT_LIMITS } from "../limits.ts";
import type { Reading } from "../sources.ts";
import type { BadRows } from "./bad-rows.ts";
import type { Bound, BoundInput } from "./bound-input.ts";
import { LabelMapper } from "./map-labels.ts";
import { mapNumbers, mapTests } from "./map-measures.ts";
import { blameLongId, hashEntities, mapSubjects } from "./map-subjects.ts";
import { mapTimes } from "./map-times.ts";
import { RowReader } from "./row-reader.ts";

/** What the mappings of a model share while they read one table. */
export interface TableWork {
  table: Table;
  reading: Reading;
  dictionary: Dictionary;
  bad: BadRows;
  lacked: Set<string>;
}

/** Makes the events of one mapping, a column at a time. */
export class InputMapper {
  readonly input: BoundInput;
  readonly #labels: LabelMapper;

  constructor(input: BoundInput) {
    this.input = input;
    this.#labels = new LabelMapper(input);
  }

  /** The draft still holds the events of bad rows, since another mapping may yet find more of them. */
  map({ table, reading, dictionary, bad, lacked }: TableWork): Draft {
    const input = this.input;
    const { timeZone, dateOrder, timeUnit, type } = input.mapping;
    const timeFormat: TimeFormat = { timeZone, dateOrder, timeUnit };
    const reader = new RowReader(table, timeFormat, bad, lacked);

    const subjects = mapSubjects(input, reader);
    const { rows, liveRows, entities } = subjects;
    const hashes = hashEntities(subjects, input.entity, reader);
    const { timesMs, isNow, latestMs } = mapTimes(input, reader, liveRows, reading.nowMs);
    const draft: Draft = {
      rows,
      entities,
      hashes,
      rowCount: liveRows.length,
      latestMs,
      times: { values: timesMs, width: 1 },
      numbers: mapNumbers(input, reader, liveRows),
      tests: mapTests(input, reader, liveRows),
      labels: this.#labels.map(reader, liveRows, dictionary),
    };
    if (input.id) {
      draft.ids = mapIds(input.id, reader, liveRows);
      draft.digests = digestRows(draft, liveRows, isNow, dictionary);
    }
    if (
      "field" in type &&
      type.named &&
      liveRows.length > 0 &&
      input.isColumn(type.field) &&
      !table.column(type.field)
    ) {
      lacked.add(type.field);
    }
    return draft;
  }
}

function mapIds(id: Bound, reader: RowReader, rows: Uint32Array): Utf8Cells {
  const ids = reader.cells(rows, id.term);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (ids.ends[row] - ids.starts[row] > EVENT_LIMITS.idBytes) blameLongId(reader, row, id, ids, row);
  }
  return ids;
}

/** A time that the row did not give is left out, so that sending the row again is a repeat and not a correction. */
function digestRows(
  { times, numbers, tests, labels }: Draft,
  rows: Uint32Array,
  isNow: Uint8Array | undefined,
  dictionary: Dictionary,
): RowColumn<Float64Array> {
  const values = scratch(Float64Array, times.values.length);
  const digest = new Digest();
  const labelDigests = dictionary.digests();
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    digest.addNumber(isNow?.[row] ? Number.NaN : times.values[row]);
    for (let position = 0; position < numbers.width; position++) {
      digest.addNumber(numbers.values[row * numbers.width + position]);
    }
    for (let position = 0; position < tests.width; position++) {
      digest.addNumber(tests.values[row * tests.width + position]);
    }
    for (let position = 0; position < labels.width; position++) {
      const code = labels.values[row * labels.width + position];
      if (code !== NO_LABEL) digest.addNumber(position).addNumber(labelDigests[code]);
    }
    values[row] = digest.finish();
  }
  return { values, width: 1 };
}
