import type { Value } from "../model/model.ts";
import type { Conventions } from "./conventions.ts";
import { NumberReader } from "./number-reader.ts";
import type { Column, TimeFormat, Utf8Cells } from "./table.ts";
import { TimeReader } from "./time-reader.ts";

/** What the columns of one table have in common. */
export interface ColumnContext {
  readonly length: number;
  readonly untyped: boolean;
  readonly conventions: Conventions;
}

interface ReadTimes {
  format: TimeFormat;
  timeOfDay: Column | undefined;
  reader: TimeReader;
  times: Float64Array;
}

/** A column, given only `value`. A format that holds its cells as bytes or numbers overrides more, to go faster. */
export abstract class BaseColumn implements Column {
  readonly name: string;
  readonly untyped: boolean;
  readonly #context: ColumnContext;
  #numberReader: NumberReader | undefined;
  #numbers: Float64Array | undefined;
  #times: ReadTimes[] | undefined;

  constructor(name: string, context: ColumnContext) {
    this.name = name;
    this.untyped = context.untyped;
    this.#context = context;
  }

  abstract value(row: number): Value;

  isBlank(row: number): boolean {
    return this.value(row) === null;
  }

  text(row: number): string {
    const value = this.value(row);
    if (typeof value === "string") return value;
    if (value === null) return "";
    return typeof value === "object" ? toJson(value) : String(value);
  }

  utf8(): Utf8Cells | undefined {
    return undefined;
  }

  numbers(): Float64Array {
    this.#numbers ??= this.#readerOfNumbers().readAll();
    return this.#numbers;
  }

  numberProblem(row: number): string {
    this.numbers();
    return this.#readerOfNumbers().problem(row);
  }

  times(format: TimeFormat, timeOfDay?: Column): Float64Array {
    return this.#readTimes(format, timeOfDay).times;
  }

  timeProblem(row: number, format: TimeFormat, timeOfDay?: Column): string {
    return this.#readTimes(format, timeOfDay).reader.problem(row);
  }

  #readerOfNumbers(): NumberReader {
    this.#numberReader ??= new NumberReader(this, this.#context.length, this.#context.conventions);
    return this.#numberReader;
  }

  #readTimes(format: TimeFormat, timeOfDay: Column | undefined): ReadTimes {
    let read = this.#times?.find((known) => known.timeOfDay === timeOfDay && sameFormat(known.format, format));
    if (read === undefined) {
      const reader = new TimeReader(this, this.#context.length, this.#context.conventions, format, timeOfDay);
      read = { format, timeOfDay, reader, times: reader.readAll() };
      this.#times = [...(this.#times ?? []), read];
    }
    return read;
  }
}

function sameFormat(a: TimeFormat, b: TimeFormat): boolean {
  return a.timeZone === b.timeZone && a.dateOrder === b.dateOrder && a.timeUnit === b.timeUnit;
}

/** JSON, with a `bigint` as its digits. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, item) => (typeof item === "bigint" ? String(item) : item));
}
