import type { Value } from "../model/model.ts";
import type { TimeFormat } from "../table/table.ts";
import { parseTime } from "../table/value-column.ts";
import { evaluate, holds, type Scope } from "./evaluate.ts";
import { parseExpression } from "./parse.ts";
import { isBlank, memberOf, numberOf, numberReadings } from "./values.ts";

/** Gives the value of a name in one record, or undefined if it is not set. */
export type ReadField = (name: string) => Value | undefined;

/**
 * Parses an expression, to evaluate it for one record at a time. Evaluation never throws: a name that is not set, and
 * a value that cannot be read as the expression needs, are both null.
 */
export function compileExpression(text: string): (read: ReadField) => Value {
  const term = parseExpression(text);
  return (read) => evaluate(term, new RecordScope(read));
}

/** The same for a condition, whose times are read in `timeFormat`. */
export function compileCondition(text: string, timeFormat: TimeFormat): (read: ReadField) => boolean {
  const term = parseExpression(text);
  return (read) => holds(term, new RecordScope(read, timeFormat));
}

class RecordScope implements Scope {
  readonly #read: ReadField;
  readonly #timeFormat: TimeFormat | undefined;

  constructor(read: ReadField, timeFormat?: TimeFormat) {
    this.#read = read;
    this.#timeFormat = timeFormat;
  }

  value(field: string): Value {
    const whole = this.#read(field);
    if (whole !== undefined || !field.includes(".")) return whole ?? null;
    // A name may have dots of its own, as with `attrs: [user.address]`.
    for (let dot = field.lastIndexOf("."); dot > 0; dot = field.lastIndexOf(".", dot - 1)) {
      const outer = this.#read(field.slice(0, dot));
      if (outer === undefined) continue;
      const keys = field.slice(dot + 1).split(".");
      return keys.reduce<Value | undefined>(memberOf, outer) ?? null;
    }
    return null;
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
