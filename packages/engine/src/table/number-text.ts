import type { DecimalMark } from "./conventions.ts";

const ZERO = 48;
const MINUS = 45;
/** Up to this many digits, the digits and their power of ten are exact doubles, so one division rounds correctly. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

function numberPattern(mark: string, separator: string): RegExp {
  const group = `[${separator}'’ \u00a0\u2009\u202f]`;
  // Groups of two before the last are how India writes 12,34,567.
  const whole = `\\d*|[1-9]\\d{0,2}(?:${group}\\d{3}){1,100}|[1-9]\\d?(?:,\\d\\d){1,100},\\d{3}`;
  return new RegExp(`^([+−-]?)(?=[${mark}]?\\d)(${whole})(?:[${mark}](\\d*))?([eE][+-]?\\d+)?$`);
}

const PATTERNS = { ".": numberPattern(".", ","), ",": numberPattern(",", ".") };

/** A finite decimal number, with or without thousands separators, or NaN. */
export function parseNumber(text: string, mark: DecimalMark): number {
  const match = PATTERNS[mark].exec(text.trim());
  if (match === null || (mark === "," && match[2].includes(","))) return Number.NaN;
  const [, sign, whole, fraction = "", exponent = ""] = match;
  const size = Number(`${whole.replace(/\D/g, "")}.${fraction}${exponent}`);
  if (size === Infinity) return Number.NaN;
  return sign === "" || sign === "+" ? size : -size;
}

/** The common case of `parseNumber`, from bytes: a few digits, perhaps a minus and a mark. NaN for anything else. */
export function scanNumber(bytes: Uint8Array, start: number, end: number, markByte: number): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  let digits = 0;
  let markAt = -1;
  for (let at = first; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (bytes[at] === markByte && markAt < 0) markAt = at;
    else return Number.NaN;
  }
  const count = end - first - (markAt < 0 ? 0 : 1);
  if (count <= 0 || count > EXACT_DIGITS) return Number.NaN;
  const size = markAt < 0 ? digits : digits / POWERS_OF_TEN[end - markAt - 1];
  return first === start ? size : -size;
}
