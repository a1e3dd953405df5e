import { type BatchMapper, InputError, isRow, quoteCell, type Row, tableOfRows } from "@ebbline/engine/shard";
import { MAX_BODY_BYTES } from "../limits.ts";
import type { OpenInput } from "../plan/open-input.ts";
import { endOfValue, skipSeparators, startsObject } from "./value-scanner.ts";

/** A sender that wraps its events wraps them all, so a few rows tell. */
const EXAMINED_ROWS = 10;
const EXAMINED_DEPTH = 3;

/**
 * Refuses JSON such as `{"events": [...]}`, which would be skipped as one row with no entity. A wrapper is told from
 * such a row by what it holds: objects that have the entity, and more of the model's fields than it has itself.
 */
export async function refuseWrappedEvents(body: OpenInput, mapper: BatchMapper, source?: string): Promise<void> {
  const { bytes } = await body.reader.window(MAX_BODY_BYTES);
  const entityFields = mapper.entityFields(source).flat();
  const fieldsIn = (rows: Row[]): string[] => {
    const table = tableOfRows(rows);
    return mapper.fields.filter((field) => table.column(field) !== undefined);
  };
  const hasEntity = (fields: string[]): boolean => fields.some((field) => entityFields.includes(field));
  for (const row of firstRows(bytes)) {
    const own = fieldsIn([row]);
    if (hasEntity(own)) return;
    for (const { path, rows } of rowsInside(row, [])) {
      const inner = fieldsIn(rows);
      if (hasEntity(inner) && inner.length > own.length) throw wrapped(path.join("."));
    }
  }
}

function* firstRows(bytes: Buffer): Generator<Row> {
  // Before the first object come only a byte-order mark, spaces and the start of a list.
  let start = bytes.findIndex((_, at) => startsObject(bytes, at));
  for (let rows = 0; rows < EXAMINED_ROWS && startsObject(bytes, start); rows++) {
    const end = endOfValue(bytes, start);
    yield JSON.parse(bytes.toString("utf8", start, end));
    start = skipSeparators(bytes, end);
  }
}

/** Each object, and the first objects of each list, that a row holds. */
function* rowsInside(row: Row, above: string[]): Generator<{ path: string[]; rows: Row[] }> {
  if (above.length === EXAMINED_DEPTH) return;
  for (const [key, value] of Object.entries(row)) {
    const rows = (Array.isArray(value) ? value.slice(0, EXAMINED_ROWS) : [value]).filter(isRow);
    if (rows.length === 0) continue;
    const path = [...above, key];
    yield { path, rows };
    yield* rowsInside(rows[0], path);
  }
}

function wrapped(field: string): InputError {
  const fix = 'Send its value alone as the body: one event, or a list such as [{"entity": "a"}].';
  return new InputError("bad_format", `The events are wrapped in ${quoteCell(field)}. ${fix}`, { field });
}
