import type { Row } from "./wire/events.ts";

/**
 * Plain `JSON.stringify` writes NaN, Infinity and invalid dates as null, which the service would read as a weight of 1
 * or a time of "now". As text they reach it, and it refuses the row by name. A bigint goes as its exact digits.
 */
export function rowJson(row: Row): string {
  return JSON.stringify(row, function (this: Record<string, unknown>, key, value) {
    const lost = value === null ? this[key] instanceof Date : typeof value === "number" && !Number.isFinite(value);
    return lost || typeof value === "bigint" ? String(this[key]) : value;
  });
}
