import type { Value } from "../model/model.ts";
import { parseTime } from "../table/value-column.ts";
import { evaluate, type Scope } from "./evaluate.ts";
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

class RecordScope implements Scope {
  readonly #read: ReadField;

  constructor(read: ReadField) {
    this.#read = read;
  }

  value(field: string): Value {
    const whole = this.#read(field);
    if (whole !== undefined || !field.includes(".")) return whole ?? null;
    const [root, ...keys] = field.split(".");
    return keys.reduce(memberOf, this.#read(root)) ?? null;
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
    return parseTime(value);
  }

  refuse(): void {}
}
