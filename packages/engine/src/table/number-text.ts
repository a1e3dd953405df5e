import type { DecimalMark } from "./conventions.ts";
import { nonDigitsIn } from "./words.ts";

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

/**
 * The common case of `parseNumber`, from bytes: a few digits, perhaps a minus and a mark, or nothing, which is NaN.
 * Fills in `numbers` from the row `from`, and returns the first row that holds anything else.
 */
export function scanNumbers(
  words: DataView,
  starts: Uint32Array,
  ends: Uint32Array,
  markByte: number,
  numbers: Float64Array,
  from: number,
): number {
  const mark = markByte | 0;
  let row = from | 0;
  for (; row < numbers.length; row++) {
    const start = starts[row] | 0;
    const end = ends[row] | 0;
    if (start === end) {
      numbers[row] = Number.NaN;
      continue;
    }
    const first = words.getUint8(start) === MINUS ? start + 1 : start;
    let at = first;
    let digits = 0;
    if (end - at >= 8) {
      const high = words.getInt32(at, true);
      const low = words.getInt32(at + 4, true);
      if ((nonDigitsIn(high) | nonDigitsIn(low)) === 0) {
        digits = (Math.imul(joined(high), 10_000) + joined(low)) | 0;
        at += 8;
      }
    }
    if (end - at >= 4) {
      const next = words.getInt32(at, true);
      if (nonDigitsIn(next) === 0) {
        digits = digits * 10_000 + joined(next);
        at += 4;
      }
    }
    let markAt = end;
    for (; at < end; at++) {
      const byte = words.getUint8(at);
      if ((byte - ZERO) >>> 0 <= 9) digits = digits * 10 + (byte - ZERO);
      else if (byte === mark && markAt === end) markAt = at;
      else return row;
    }
    const count = markAt === end ? end - first : end - first - 1;
    if (count === 0 || count > EXACT_DIGITS) break;
    const size = markAt === end ? digits : digits / POWERS_OF_TEN[end - markAt - 1];
    numbers[row] = first === start ? size : -size;
  }
  return row;
}

/** The number that four digits spell. Neighbours are joined into pairs, and then the two pairs. */
const joined = (word: number): number => {
  const digits = word & 0x0f0f0f0f;
  const pairs = (Math.imul(digits, 10) + (digits >>> 8)) & 0x00ff00ff;
  return (Math.imul(pairs, 100) + (pairs >>> 16)) & 0xffff;
};
