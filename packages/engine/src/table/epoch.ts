import type { TimeUnit } from "./conventions.ts";

const MAX_DATE_MS = 8.64e15;
const UNITS_PER_MS = { s: 1e-3, ms: 1, us: 1e3, ns: 1e6 };
/** More than a double's error at today's times, and less than a microsecond: 1767225600.123 s is not …122 ms. */
const ROUNDING_SLACK_MS = 0.0005;

/** The sizes of count that are taken to be in each unit, where none is given. */
const SIZES = { s: [0, 1e11], ms: [1e11, 1e14], us: [1e14, 1e17], ns: [1e17, Infinity] };
const ANY_SIZE = [0, Infinity];

function unitBySize(size: number): TimeUnit {
  if (size < SIZES.s[1]) return "s";
  if (size < SIZES.ms[1]) return "ms";
  return size < SIZES.us[1] ? "us" : "ns";
}

function inRange(timeMs: number): number {
  return Math.abs(timeMs) <= MAX_DATE_MS ? timeMs : Number.NaN;
}

/** Whole milliseconds, or NaN if no date is that far away. */
export function epochToMs(count: number, unit: TimeUnit = unitBySize(Math.abs(count))): number {
  const timeMs = unit === "s" ? count * 1000 : count / UNITS_PER_MS[unit];
  return inRange(Math.floor(timeMs + ROUNDING_SLACK_MS));
}

/** `epochToMs` for a count that a double cannot hold exactly, and that is also given as text. */
export function longEpochToMs(count: number, text: string, unit: TimeUnit = unitBySize(Math.abs(count))): number {
  if (unit !== "ns" || !/^\d+$/.test(text)) return epochToMs(count, unit);
  return inRange(Number(text.slice(0, -6)));
}

/**
 * `epochToMs` from the row `from`, while the counts keep to one unit. Returns the first row that it leaves: one in
 * another unit, or whose count is none, is huge or may be a boolean.
 */
export function epochsToMs(
  counts: Float64Array,
  given: TimeUnit | undefined,
  times: Float64Array,
  from: number,
): number {
  if (!(counts[from] >= 2)) return from;
  const unit = given ?? unitBySize(counts[from]);
  const [least, limit] = given ? ANY_SIZE : SIZES[unit];
  const [factor, divisor] = unit === "s" ? [1000, 1] : [1, UNITS_PER_MS[unit]];
  const exactLimit = Math.min(limit, Number.MAX_SAFE_INTEGER, (MAX_DATE_MS / factor) * divisor);
  return scale(counts, Math.max(least, 2), exactLimit, factor, divisor, times, from);
}

function scale(
  counts: Float64Array,
  least: number,
  limit: number,
  factor: number,
  divisor: number,
  times: Float64Array,
  from: number,
): number {
  let row = from | 0;
  for (; row < times.length; row++) {
    const count = counts[row];
    if (!(count >= least && count < limit)) break;
    times[row] = Math.floor((count * factor) / divisor + ROUNDING_SLACK_MS);
  }
  return row;
}
