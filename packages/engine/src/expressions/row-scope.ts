import type { Value } from "../model/model.ts";
import type { Column, Table, TimeFormat } from "../table/table.ts";
import { evaluate, type Scope } from "./evaluate.ts";
import { fieldsOf, type Term } from "./term.ts";
import { numberOf, textOf } from "./values.ts";

const derivedColumns = new WeakMap<Table, Map<Term, Column>>();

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
  refusal: Refusal | undefined = undefined;
  /** The last field that was read and had no value, which is why a result is blank. */
  blankField: string | undefined = undefined;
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

  timeMs(term: Term): number {
    return this.timeColumn(term).times(this.timeFormat)[this.row];
  }

  /** A time that is worked out is read as a column too, since it takes the other rows to tell 03/04 from 04/03. */
  timeColumn(term: Term): Column {
    const { table } = this;
    const column = term.kind === "field" ? table.column(term.name) : derivedColumns.get(table)?.get(term);
    if (column) return column;
    const scope = new RowScope(table, this.timeFormat, new Set());
    const values = Array.from({ length: table.length }, (_, row) => evaluate(term, scope.at(row)));
    const derived = table.derive(nameOf(term), values);
    derivedColumns.set(table, (derivedColumns.get(table) ?? new Map()).set(term, derived));
    return derived;
  }

  refuse(term: Term, value: Value, wanted: Refusal["wanted"]): void {
    this.refusal ??= { term, value, wanted };
  }
}

/** What an error calls a term: its field, or those that it is made of. */
export function nameOf(term: Term): string {
  return term.kind === "literal" ? textOf(term.value) : fieldsOf(term).join(" + ");
}
