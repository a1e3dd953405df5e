import type { Conventions, Origin, Place, RecordsLayout, Table } from "@ebbline/engine/shard";
import type { FormatError } from "./format-error.ts";

export interface CsvLayout {
  format: "csv";
  delimiter: string;
  /** "\n" covers "\r\n" too. */
  newline: "\n" | "\r";
  names: string[];
  /** A workbook's row counts as one line, however many its cells have. */
  oneLineRows?: boolean;
}

/** How to read some bytes as rows. `json` is values with commas or only spaces between them, without brackets around. */
export type Layout = CsvLayout | RecordsLayout | { format: "ndjson" } | { format: "json" } | { format: "arrow" };

/** A row that could not be split into fields, and is not in the table. */
export interface RowFault {
  place: Place;
  problem: string;
}

export interface ReadRows {
  table: Table;
  faults: RowFault[];
  emptyRows: number;
  /** How many lines were read. */
  lines: number;
  /** A last row whose quote is still open, which the next piece must finish. */
  rest?: Uint8Array;
  /** Why nothing after these rows can be read. A fault in one of them comes first. */
  stop?: FormatError;
}

export interface ReadContext {
  conventions: Conventions;
  /** Set when any fault refuses the rows, so that reading may stop after a few. */
  isStrict?: boolean;
  /** Where a row is, given its position among these rows and lines, both from 0. */
  locate(row: number, line?: number): Place;
}

export function originOf(
  bytes: Uint8Array,
  layout: Layout,
  { conventions, locate }: ReadContext,
  lineOf?: (row: number) => number,
): Origin {
  return { conventions, place: (row) => locate(row, lineOf?.(row)), encoded: { layout, bytes } };
}
