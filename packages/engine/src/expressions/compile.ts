import type { Value } from "../model/model.ts";
import type { TimeFormat } from "../table/table.ts";
import { parseTime } from "../table/value-column.ts";
import { holds, type Scope } from "./evaluate.ts";
import { parseExpression } from "./parse.ts";
import { isBlank, numberOf, numberReadings, type ReadField, valueAtPath } from "./values.ts";

/**
 * Parses a condition, to test it for one record at a time. The test never throws: a name that is not set, and a value
 * that cannot be read as the expression needs, are both null.
 */
export function compileCondition(text: string, timeFormat: TimeFormat): (read: ReadField) => boolean {
  const term = parseExpression(text);
  return (read) => holds(term, new RecordScope(read, timeFormat));
}

export class RecordScope implements Scope {
  readonly #read: ReadField;
  readonly #timeFormat: TimeFormat | undefined;

  constructor(read: ReadField, timeFormat?: TimeFormat) {
    this.#read = read;
    this.#timeFormat = timeFormat;
  }

  value(field: string): Value {
    return valueAtPath(this.#read, field);
  }

  has(field: string): boolean {
    return !isBlank(this.value(field));
  }

  number(_term: unknown, value: Value): number {
    const number = numberOf(value);
    // An attribute keeps the text of its cell, which may be `2,5`.
    const readings = Number.isNaN(number) ? numberReadings(value) : [];
    return readings.length === 1 ? readings[0] : number;
  }

  timeMs(_term: unknown, value: Value): number {
    return parseTime(value, this.#timeFormat);
  }

  refuse(): void {}
}
