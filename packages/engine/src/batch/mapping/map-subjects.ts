import { chosen, evaluate, hasValue } from "../../expressions/evaluate.ts";
import { itemsOf, textOf } from "../../expressions/values.ts";
import { scratch } from "../../table/scratch.ts";
import type { Utf8Cells } from "../../table/table.ts";
import { MANY_CELLS, wordsOf } from "../../table/words.ts";
import { CellWriter } from "../cell-writer.ts";
import { prefixed, textOfCell } from "../cells.ts";
import { allRows, firstOf, pickCells, type Subjects } from "../draft.ts";
import { isErasedToken } from "../erasure/token.ts";
import { hashBytes, hashCells } from "../hash.ts";
import { EVENT_LIMITS } from "../limits.ts";
import type { Bound, BoundInput } from "./bound-input.ts";
import { evaluateText, type RowReader } from "./row-reader.ts";

/** UTF-8 has no way to write half of a surrogate pair, so ids that differ only there would become one. */
const HALF_A_CHARACTER = /\p{Surrogate}/u;

/** The events that a mapping makes, and `liveRows`: the rows that make them, each once. */
export function mapSubjects(input: BoundInput, reader: RowReader): Subjects & { liveRows: Uint32Array } {
  const cells = reader.columnOf(input.entity.term)?.utf8();
  if (!cells) return subjectsOfValues(input, reader);
  const rows = reader.where(rowsWithText(cells), input.where);
  const bare = rows.length === cells.starts.length ? cells : pickCells(cells, rows);
  return { rows, liveRows: rows, entities: input.prefix ? prefixed(input.prefix, bare) : bare };
}

export function hashEntities({ rows, entities }: Subjects, entity: Bound, reader: RowReader): Int32Array {
  const { bytes, starts, ends } = entities;
  const hashes = scratch(Int32Array, rows.length);
  if (rows.length >= MANY_CELLS && hashCells(wordsOf(bytes), starts, ends, hashes) <= EVENT_LIMITS.idBytes)
    return hashes;
  for (let event = 0; event < hashes.length; event++) {
    if (ends[event] - starts[event] > EVENT_LIMITS.idBytes) blameLongId(reader, rows[event], entity, entities, event);
    else hashes[event] = hashBytes(bytes, starts[event], ends[event]);
  }
  return hashes;
}

export function blameLongId(reader: RowReader, row: number, { name }: Bound, cells: Utf8Cells, cell: number): void {
  const problem = `makes an id of ${cells.ends[cell] - cells.starts[cell]} bytes. The most is ${EVENT_LIMITS.idBytes}.`;
  reader.bad.add(row, { field: name, value: textOfCell(cells, cell), problem });
}

function rowsWithText({ starts, ends }: Utf8Cells): Uint32Array {
  const rows = scratch(Uint32Array, starts.length);
  return firstOf(rows, listRowsWithText(starts, ends, rows));
}

function listRowsWithText(starts: Uint32Array, ends: Uint32Array, rows: Uint32Array): number {
  let count = 0;
  for (let row = 0; row < rows.length; row++) if (ends[row] > starts[row]) rows[count++] = row;
  return count;
}

function subjectsOfValues(input: BoundInput, reader: RowReader): Subjects & { liveRows: Uint32Array } {
  const { entity, where, prefix } = input;
  const { scope, table } = reader;
  let candidates = allRows(table.length);
  if (where) {
    // A row with no entity owes `where` nothing, and a row that `where` leaves out owes no readable entity.
    const named = candidates.filter((row) => hasEntity(entity, reader, row) || scope.refusal !== undefined);
    candidates = reader.where(named, where);
  }
  const column = reader.columnOf(entity.term);
  const writer = new CellWriter(candidates.length);
  const rows: number[] = [];
  let liveCount = 0;
  for (let at = 0; at < candidates.length; at++) {
    const row = candidates[at];
    const value = column?.value(row);
    if (typeof value === "string" && isOrdinary(value)) writer.addText(prefix).addText(value).end();
    else if (column && typeof value === "number") writer.addText(prefix).addText(column.text(row)).end();
    else for (const id of idsOf(entity, reader, row)) writer.addText(prefix).addText(id).end();
    if (writer.length > rows.length) candidates[liveCount++] = row;
    while (rows.length < writer.length) rows.push(row);
  }
  const liveRows = firstOf(candidates, liveCount);
  return { rows: rows.length === liveCount ? liveRows : new Uint32Array(rows), liveRows, entities: writer.cells() };
}

function isOrdinary(id: string): boolean {
  return !HALF_A_CHARACTER.test(id) && !isErasedToken(id);
}

function hasEntity({ term }: Bound, { scope }: RowReader, row: number): boolean {
  return hasValue(chosen(term, scope.at(row)), scope) && itemsOf(evaluate(term, scope)).length > 0;
}

function idsOf({ term, name }: Bound, reader: RowReader, row: number): string[] {
  const value = reader.read(row, term, evaluate) ?? null;
  if (value === null) return [];
  const items = itemsOf(value);
  let ids: string[];
  if (typeof value === "string") ids = [value];
  else if (typeof value !== "object") ids = [evaluateText(term, reader.scope)];
  else ids = [...new Set(items.map((item) => textOf(item).trim()))];

  if (items.some((item) => typeof item === "object" && item !== null)) {
    const problem = `holds an object or a list where an id should be. Name a field inside it, such as ${name}.id.`;
    reader.bad.add(row, { field: name, value, problem });
  } else if (ids.some((id) => HALF_A_CHARACTER.test(id))) {
    reader.bad.add(row, { field: name, value, problem: "holds half of a character, which an id cannot." });
  }
  return ids.filter((id) => id !== "" && !isErasedToken(id));
}
