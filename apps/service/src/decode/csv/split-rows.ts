import Papa from "papaparse";
import type { CsvLayout } from "../layout.ts";
import { countOf } from "../text.ts";

export interface SplitRow {
  /** Without padding. */
  cells: string[];
  /** From 0. */
  line: number;
  /** How many it takes up. */
  lines: number;
  /** Set if the row has a quote that never closes, or text after one that does. No row after it can be trusted. */
  quotes?: "open" | "malformed";
}

export type Dialect = Pick<CsvLayout, "delimiter" | "newline" | "oneLineRows">;

/** Papa Parse takes a quote for text unless it comes first in its cell, and people write `a, "b, c"`. */
function withoutPaddingBeforeQuotes(text: string, { delimiter, newline }: Dialect): string {
  if (!text.includes(' "')) return text;
  const separator = `\\x${delimiter.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return text.replace(new RegExp(`(^|[${separator}${newline}]) *("[^"]*(?:""[^"]*)*"?)`, "g"), "$1$2");
}

/** Calls `visit` with each row of `source`, which ends with a newline, until it returns false. Returns the lines read. */
export function splitRows(source: string, dialect: Dialect, visit: (row: SplitRow) => boolean): number {
  const { delimiter, newline, oneLineRows } = dialect;
  // Papa Parse drops a byte-order mark and then counts from after it.
  const text = withoutPaddingBeforeQuotes(source, dialect).replace(/^\uFEFF+/, "");
  let line = 0;
  let cursor = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline,
    step({ data, errors, meta }, parser) {
      if (cursor === text.length) return;
      const lines = oneLineRows ? 1 : countOf(newline, text, cursor, meta.cursor);
      const row: SplitRow = { cells: data.map((cell) => cell.trim()), line, lines };
      if (errors.length > 0) row.quotes = errors[0].code === "MissingQuotes" ? "open" : "malformed";
      if (!visit(row) || row.quotes !== undefined) return parser.abort();
      line += lines;
      cursor = meta.cursor;
    },
  });
  return line;
}

export function isEmptyRow(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === "");
}
