import { BaseTable, type Column, type ColumnContext, type Origin, ValueColumn } from "@ebbline/engine/shard";
import { FormatError } from "../format-error.ts";
import { type CsvLayout, originOf, type ReadContext, type ReadRows, type RowFault } from "../layout.ts";
import { decodeUtf8, offsetOfLine } from "../text.ts";
import { Utf8Column } from "../utf8-column.ts";
import { Grid } from "./grid.ts";
import { isEmptyRow, splitRows } from "./split-rows.ts";

type ReadColumn = (name: string, position: number, context: ColumnContext) => Column;

class CsvTable extends BaseTable {
  readonly names: readonly string[];
  readonly #read: ReadColumn;

  constructor(length: number, names: readonly string[], origin: Origin, read: ReadColumn) {
    super(length, true, origin);
    this.names = names;
    this.#read = read;
  }

  protected readColumn(name: string): Column {
    return this.#read(name, this.names.indexOf(name), this);
  }
}

/** Reads rows of CSV that have no header above them. */
export function readCsv(source: Uint8Array, layout: CsvLayout, context: ReadContext): ReadRows {
  const bytes = withLastNewline(source, layout);
  const text = decodeUtf8(bytes);
  const grid = Grid.of(bytes, layout);
  if (grid === undefined) return readIrregularCsv(bytes, text, layout, context);
  const origin = originOf(bytes, layout, context, (row) => grid.line(row));
  const read: ReadColumn = (name, position, table) => new Utf8Column(name, table, grid.cells(position), text);
  const table = new CsvTable(grid.length, layout.names, origin, read);
  return { table, faults: [], emptyRows: grid.lines - grid.length, lines: grid.lines };
}

/** Reads any CSV. `text` is `bytes` decoded, and ends with a newline. */
export function readIrregularCsv(bytes: Uint8Array, text: string, layout: CsvLayout, context: ReadContext): ReadRows {
  const width = layout.names.length;
  const rows: string[][] = [];
  const rowLines: number[] = [];
  const faults: RowFault[] = [];
  let emptyRows = 0;
  let end = bytes.length;
  let stop: FormatError | undefined;

  const lines = splitRows(text, layout, ({ cells, line, quotes }) => {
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
  const read: ReadColumn = (name, position, table) => {
    const values = rows.map((cells) => cells[position] || null);
    return new ValueColumn(name, table, values);
  };
  const table = new CsvTable(rows.length, layout.names, origin, read);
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
