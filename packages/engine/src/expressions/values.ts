import type { Value } from "../model/model.ts";
import { parseNumber } from "../table/number-text.ts";

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** A number as JSON would write it. `007` is a code, and not one of these. */
const QUANTITY = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
/** With points or dashes the year has four digits, since 1.2.10 is more often a version. `0000-00-00` is no date. */
const DATE = new RegExp(
  String.raw`^(?!0000)(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d|` +
    String.raw`(?:[a-z]+,? )?(?:\d\d?[ /-]${MONTH}[ /-]\d\d(?:\d\d)?|${MONTH} \d\d?,? \d{4}))(?:$|[T ,])`,
  "i",
);

/** A CSV cell cannot tell null from empty text, so no expression can. */
export function isBlank(value: Value | undefined): value is null | undefined | "" {
  return value === null || value === undefined || value === "";
}

/** False for what is blank, an empty list, and `false` or `0`, as themselves or as text. */
export function isTruthy(value: Value | undefined): boolean {
  if (typeof value === "boolean") return value;
  if (isBlank(value)) return false;
  return Array.isArray(value) ? value.length > 0 : numberOf(value) !== 0;
}

/** NaN for what is not a number. Booleans are 0 and 1. */
export function numberOf(value: Value): number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? 1 : 0;
  if (typeof value !== "string") return Number.NaN;
  if (DECIMAL.test(value)) return Number(value);
  if (value.length > "false".length) return Number.NaN;
  const word = value.toLowerCase();
  return word === "true" || word === "false" ? Number(word === "true") : Number.NaN;
}

/** Whether a value of unknown type is better compared as a number than as text. */
export function isQuantity(value: Value): boolean {
  return typeof value === "number" || (typeof value === "string" && QUANTITY.test(value));
}

/** The different numbers that text such as `2,5` or `1,000` is, with a decimal point and with a decimal comma. */
export function numberReadings(value: Value): number[] {
  if (typeof value !== "string") return [];
  return [...new Set([parseNumber(value, "."), parseNumber(value, ",")])].filter((number) => !Number.isNaN(number));
}

export function looksLikeDate(value: Value): boolean {
  return typeof value === "string" && DATE.test(value);
}

export function textOf(value: Value): string {
  if (value === null) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** A list's items. Any other value is a list of one, and a blank is a list of none. */
export function itemsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  return isBlank(value) ? [] : [value];
}

/** An item of a list or a field of an object, never anything inherited. */
export function memberOf(container: Value | undefined, key: string): Value | undefined {
  if (Array.isArray(container)) return /^-?\d+$/.test(key) ? container.at(Number(key)) : undefined;
  if (typeof container !== "object" || container === null) return undefined;
  return Object.hasOwn(container, key) ? container[key] : undefined;
}

/** Gives the value of a name in one record, or undefined if it is not set. */
export type ReadField = (name: string) => Value | undefined;

/** What a record has under a name, or else inside its longest name that begins the path. A name may have dots. */
export function valueAtPath(read: ReadField, path: string): Value {
  for (let end = path.length; end > 0; end = path.lastIndexOf(".", end - 1)) {
    const outer = read(path.slice(0, end));
    if (outer === undefined) continue;
    const keys = end < path.length ? path.slice(end + 1).split(".") : [];
    return keys.reduce<Value | undefined>(memberOf, outer) ?? null;
  }
  return null;
}
