import { InputError } from "../errors.ts";
import type { Value } from "../model/model.ts";
import { BaseTable, type Origin } from "./base-table.ts";
import { Conventions } from "./conventions.ts";
import { foldName, type Row } from "./names.ts";
import type { Column, Table } from "./table.ts";
import { toValue, ValueColumn } from "./value-column.ts";

/** Rows that are objects, which need not all have the same keys. */
export class ObjectTable extends BaseTable {
  readonly #rows: readonly Row[];
  #names: readonly string[] | undefined;

  constructor(rows: readonly Row[], origin: Origin, shape?: { untyped: boolean; names?: readonly string[] }) {
    super(rows.length, shape?.untyped ?? false, origin);
    this.#rows = rows;
    this.#names = shape?.names;
  }

  get names(): readonly string[] {
    this.#names ??= keysOf(this.#rows);
    return this.#names;
  }

  override record(row: number): Row {
    return { ...this.#rows[row] };
  }

  protected readColumn(name: string): Column {
    const rows = this.#rows;
    const values = new Array<Value>(rows.length);
    const isInherited = name in Object.prototype;
    let spellings: string[] | undefined;
    for (let row = 0; row < rows.length; row++) {
      let cell = isInherited ? undefined : rows[row][name];
      if (cell === undefined) {
        // Each row falls back on its own, so that its reading does not depend on the rows that came with it.
        spellings ??= [name, ...this.names.filter((other) => other !== name && foldName(other) === foldName(name))];
        const key = spellings.find((spelling) => Object.hasOwn(rows[row], spelling));
        cell = key === undefined ? null : rows[row][key];
      }
      values[row] = toValue(cell);
    }
    return new ValueColumn(name, this, values);
  }
}

function keysOf(rows: readonly Row[]): string[] {
  if (rows.length === 1) return Object.keys(rows[0]);
  const keys = new Set<string>();
  // Most rows have the keys of the row before, and comparing is cheaper than a look-up.
  const previous: string[] = [];
  for (const row of rows) {
    let position = 0;
    for (const key in row) {
      if (previous[position] !== key) {
        previous[position] = key;
        keys.add(key);
      }
      position++;
    }
  }
  return [...keys];
}

export function isRow(value: unknown): value is Row {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A program's own objects as a table. A time is a `Date`, text, or a number of milliseconds. */
export function tableOfRows(rows: readonly object[], timeUnit: "ms" | "bySize" = "ms"): Table {
  if (!rows.every(isRow)) {
    const row = rows.findIndex((candidate) => !isRow(candidate)) + 1;
    throw new InputError("bad_event", `row ${row}: an event must be an object with fields.`, { row });
  }
  const conventions = new Conventions(timeUnit === "ms" ? { timeUnit } : {});
  return new ObjectTable(rows, { conventions, place: (row) => ({ row: row + 1 }) });
}
