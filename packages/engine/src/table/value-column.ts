import type { Value } from "../model/model.ts";
import { BaseColumn, type ColumnContext } from "./base-column.ts";
import { Conventions } from "./conventions.ts";
import type { TimeFormat } from "./table.ts";

/** Whatever a program put in a cell, as a `Value`. */
export function toValue(cell: unknown): Value {
  switch (typeof cell) {
    case "string":
      return startsVisibly(cell) || cell.trim() !== "" ? cell : null;
    case "number":
    case "boolean":
      return cell;
    case "bigint":
      return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
    case "object":
      return cell instanceof Date ? (cell.toJSON() ?? String(cell)) : (cell as Value);
    default:
      return null;
  }
}

function startsVisibly(text: string): boolean {
  return text.length > 0 && text.charCodeAt(0) > 0x20 && text.charCodeAt(0) < 0x7f;
}

/** A column over a list of values in which a blank is null. */
export class ValueColumn extends BaseColumn {
  readonly #values: readonly Value[];

  constructor(name: string, context: ColumnContext, values: readonly Value[]) {
    super(name, context);
    this.#values = values;
  }

  value(row: number): Value {
    return this.#values[row];
  }
}

/** One value read as a file's cell would be: whole milliseconds, or NaN if it is unreadable or ambiguous. */
export function parseTime(value: Value, format: TimeFormat = { timeZone: "UTC" }): number {
  const context = { length: 1, untyped: false, conventions: new Conventions() };
  return new ValueColumn("", context, [toValue(value)]).times(format)[0];
}
