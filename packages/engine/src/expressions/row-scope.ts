import type { Value } from "../model/model.ts";
import type { Table, TimeFormat } from "../table/table.ts";
import { parseTime } from "../table/value-column.ts";
import type { Scope } from "./evaluate.ts";
import type { Term } from "./term.ts";
import { numberOf } from "./values.ts";

/** A value that was needed and could not be read. */
export interface Refusal {
  term: Term;
  value: Value;
  wanted: "number" | "time";
}

/** One row of a table at a time, as an expression sees it. It remembers what went wrong, for the error. */
export class RowScope implements Scope {
  readonly table: Table;
  readonly timeFormat: TimeFormat;
  row = 0;
  refusal: Refusal | undefined;
  /** The last field that was read and had no value, which is why a result is blank. */
  blankField: string | undefined;
  readonly #lacked: Set<string>;

  /** `lacked` collects the fields that a row needed and the table does not have. */
  constructor(table: Table, timeFormat: TimeFormat, lacked: Set<string>) {
    this.table = table;
    this.timeFormat = timeFormat;
    this.#lacked = lacked;
  }

  at(row: number): this {
    this.row = row;
    this.refusal = undefined;
    this.blankField = undefined;
    return this;
  }

  value(field: string): Value {
    const column = this.table.column(field);
    if (!column) this.#lacked.add(field);
    const value = column ? column.value(this.row) : null;
    if (value === null) this.blankField = field;
    return value;
  }

  has(field: string): boolean {
    return this.table.column(field)?.isBlank(this.row) === false;
  }

  number(term: Term, value: Value): number {
    const column = term.kind === "field" && typeof value === "string" && this.table.column(term.name);
    // Digits are the column's to read, since it knows the file's decimal mark. Words are the same everywhere.
    return column && /\d/.test(value) ? column.numbers()[this.row] : numberOf(value);
  }

  timeMs(term: Term, value: Value): number {
    const column = term.kind === "field" && this.table.column(term.name);
    return column ? column.times(this.timeFormat)[this.row] : parseTime(value, this.timeFormat);
  }

  refuse(term: Term, value: Value, wanted: Refusal["wanted"]): void {
    this.refusal ??= { term, value, wanted };
  }
}
