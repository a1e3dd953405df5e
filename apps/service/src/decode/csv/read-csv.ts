import { isUtf8 } from "node:buffer";
import { type Column, type Table, ValueColumn } from "@ebbline/engine/shard";
import { type Columns, ColumnTable } from "../column-table.ts";
import { FormatError } from "../format-error.ts";
import { type CsvLayout, originOf, type ReadContext, type ReadRows, type RowFault } from "../layout.ts";
import { decodeUtf8, offsetOfLine } from "../text.ts";
import { Utf8Column } from "../utf8-column.ts";
import { Grid } from "./grid.ts";
import { isEmptyRow, splitRows } from "./split-rows.ts";

/** Reads rows of CSV that have no header above them. */
export function readCsv(source: Uint8Array, layout: CsvLayout, context: ReadContext): ReadRows {
  const bytes = withLastNewline(source, layout);
  const grid = isUtf8(bytes) ? Grid.of(bytes, layout) : undefined;
  if (grid === undefined) return readIrregularCsv(bytes, layout, context);
  const origin = originOf(bytes, layout, context, (row) => grid.line(row));
  let unescaped: Table | undefined;
  const read: Columns["read"] = (position, name, table) => {
    if (!grid.escaped.has(position)) return new Utf8Column(name, table, grid.cells(position));
    unescaped ??= readIrregularCsv(bytes, layout, context).table;
    return unescaped.column(name) as Column;
  };
  const table = new ColumnTable({ length: grid.length, names: layout.names, untyped: true, read }, origin);
  return { table, faults: [], emptyRows: grid.emptyRows, lines: grid.lines };
}

/** Reads any CSV that ends with a newline. */
export function readIrregularCsv(bytes: Uint8Array, layout: CsvLayout, context: ReadContext): ReadRows {
  const width = layout.names.length;
  const rows: string[][] = [];
  const rowLines: number[] = [];
  const faults: RowFault[] = [];
  let emptyRows = 0;
  let end = bytes.length;
  let stop: FormatError | undefined;

  const lines = splitRows(decodeUtf8(bytes), layout, ({ cells, line, quotes }) => {
    if (quotes !== undefined) {
      end = offsetOfLine(bytes, layout.newline, line);
      if (quotes === "malformed") stop = new FormatError(MALFORMED_QUOTES, line);
    } else if (isEmptyRow(cells)) {
      emptyRows++;
    } else if (cells.length > width && !isEmptyRow(cells.slice(width))) {
      faults.push({ place: context.locate(rows.length, line), problem: tooWide(cells, layout) });
    } else {
      rows.push(cells);
      rowLines.push(line);
    }
    return true;
  });

  const origin = originOf(bytes.subarray(0, end), layout, context, (row) => rowLines[row]);
  const read: Columns["read"] = (position, name, table) => {
    const values = rows.map((cells) => cells[position] || null);
    return new ValueColumn(name, table, values);
  };
  const table = new ColumnTable({ length: rows.length, names: layout.names, untyped: true, read }, origin);
  const rest = end < bytes.length && stop === undefined ? new Uint8Array(bytes.subarray(end)) : undefined;
  return { table, faults, emptyRows, lines, rest, stop };
}

const MALFORMED_QUOTES =
  'a quoted cell is not closed where it ends. Put quotes around the whole cell, and write a quote inside it as "".';

function tooWide(cells: string[], { delimiter, names }: CsvLayout): string {
  const advice = `Put quotes around a cell that has ${JSON.stringify(delimiter)} in it.`;
  return `this row has ${cells.length} cells, and there are ${names.length} columns. ${advice}`;
}

export function withLastNewline(bytes: Uint8Array, { newline }: Pick<CsvLayout, "newline">): Uint8Array {
  if (bytes.length === 0 || bytes[bytes.length - 1] === newline.charCodeAt(0)) return bytes;
  return Buffer.concat([bytes, Buffer.from(newline)]);
}
