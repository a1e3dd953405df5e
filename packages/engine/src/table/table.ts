import type { InputMapping, Value } from "../model/model.ts";

/**
 * Rows as columns, whatever they were read from. Reading a cell never throws, because a cell matters only where a
 * model needs it: one that cannot be read is NaN, and the column says why when asked.
 */
export interface Table {
  readonly length: number;
  /** The columns, as the source spells them. Nested fields are not listed. */
  readonly names: readonly string[];
  /**
   * The column with this name. Failing that, in order: the name in another letter case, a path into nested values
   * (`user.id`, `tags.0`), a position (`column1`). Undefined if no row has it. Asking twice gives the same object.
   */
  column(name: string): Column | undefined;
  /** A column of values worked out from the rows. Its dates and numbers are settled as any column's are. */
  derive(name: string, values: readonly Value[]): Column;
  /** A whole row. Slow: for showing or rewriting a few. */
  record(row: number): Record<string, Value>;
  place(row: number): Place;
  /** The rows without the fields `drop`, to be stored. Ask last: it includes what reading the columns has settled. */
  source(drop: readonly string[]): SourceRows;
  /** The rows to be stored after `rewrite` has changed each. A row that it makes null stays in place, with no fields. */
  rewritten(rewrite: (record: Record<string, Value>, row: number) => Record<string, Value> | null): SourceRows;
}

/** One field of every row. The arrays that it returns are computed once, and must not be changed. */
export interface Column {
  readonly name: string;
  /** True where the source has only text (CSV), so that `3` or `true` may stand for a number or a boolean. */
  readonly untyped: boolean;

  /** Absent, null, or nothing but spaces. */
  isBlank(row: number): boolean;
  /** Null if blank. A CSV cell has no padding, and a whole number too long for a double is its exact text. */
  value(row: number): Value;
  /** The exact text of an id or a label, "" if blank. A list or an object is JSON. */
  text(row: number): string;
  /** `text` of every row, without making strings. Undefined unless the source holds the column that way. */
  utf8(): Utf8Cells | undefined;

  /** Finite numbers, and NaN for each cell that is blank or unreadable. Booleans are 0 and 1. */
  numbers(): Float64Array;
  /** Why `numbers()[row]` is NaN, worded to follow the column's quoted name: `is "n/a", which is not a number.` */
  numberProblem(row: number): string;

  /** Whole milliseconds, or NaN. With `timeOfDay`, this column gives only the date. */
  times(format: TimeFormat, timeOfDay?: Column): Float64Array;
  /** Why `times(format, timeOfDay)[row]` is NaN, worded like `numberProblem`. */
  timeProblem(row: number, format: TimeFormat, timeOfDay?: Column): string;
}

export type TimeFormat = Pick<InputMapping, "timeZone" | "dateOrder" | "timeUnit">;

/** A row's cell is the valid UTF-8 from `starts[row]` to `ends[row]`, and is empty if blank. */
export interface Utf8Cells {
  readonly bytes: Uint8Array;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
}

/** Where a person finds a row. `line` and `row` count from 1; `line` is absent where the source has no lines. */
export interface Place {
  file?: string;
  sheet?: string;
  line?: number;
  row?: number;
}

/** A table as it is stored. Read back, it has the same rows at the same positions. */
export interface SourceRows {
  /** How to read `bytes`. Short, and opaque outside the readers. */
  readonly format: string;
  readonly bytes: Uint8Array;
}

/** What an error about a row starts with: `incidents.csv:14`, `2020.xlsx[March]:14`, `line 14` or `row 3`. */
export function describePlace({ file, sheet, line, row }: Place): string {
  if (file === undefined) return line === undefined ? `row ${row}` : `line ${line}`;
  const name = sheet === undefined ? file : `${file}[${sheet}]`;
  if (line !== undefined) return `${name}:${line}`;
  return row === undefined ? name : `${name}, row ${row}`;
}
