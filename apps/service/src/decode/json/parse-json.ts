import { MAX_NESTING } from "../limits.ts";
import { TOO_DEEP } from "./value-scanner.ts";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Throws if `value` is too deep for the recursive code that reads it later. True if it has an inexact integer. */
function hasLongInteger(value: unknown, depthLeft: number): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return false;
  if (depthLeft === 0) throw new SyntaxError(TOO_DEEP);
  let found = false;
  if (Array.isArray(value)) for (const item of value) found = hasLongInteger(item, depthLeft - 1) || found;
  else for (const key in value) found = hasLongInteger(value[key as keyof object], depthLeft - 1) || found;
  return found;
}

function quoteIfLong(token: string): string {
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

/**
 * `JSON.parse`, except that a whole number too long for a double, such as a 19-digit id, becomes its exact text.
 * `outerLevels` are brackets around the rows, which do not count as their nesting.
 */
export function parseJson(text: string, outerLevels = 0): unknown {
  const value: unknown = JSON.parse(text);
  if (!hasLongInteger(value, MAX_NESTING + outerLevels)) return value;
  return JSON.parse(text.replace(STRING_OR_NUMBER, quoteIfLong));
}
