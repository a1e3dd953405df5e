import type { TimeUnit } from "./conventions.ts";

const MAX_DATE_MS = 8.64e15;
const UNITS_PER_MS = { s: 1e-3, ms: 1, us: 1e3, ns: 1e6 };
/** More than a double's error at today's times, and less than a microsecond: 1767225600.123 s is not …122 ms. */
const ROUNDING_SLACK_MS = 0.0005;

/** In place of a number of units, where each count's size says what its unit is. */
const BY_SIZE = 0;

const unitsPerMsFor = (count: number, unitsPerMs: number): number => {
  if (unitsPerMs !== BY_SIZE) return unitsPerMs;
  const size = Math.abs(count);
  if (size < 1e11) return UNITS_PER_MS.s;
  if (size < 1e14) return UNITS_PER_MS.ms;
  return size < 1e17 ? UNITS_PER_MS.us : UNITS_PER_MS.ns;
};

const inRange = (timeMs: number): number => (Math.abs(timeMs) <= MAX_DATE_MS ? timeMs : Number.NaN);

const toMs = (count: number, unitsPerMs: number): number => {
  const perMs = unitsPerMsFor(count, unitsPerMs);
  const timeMs = perMs === 1 ? count : perMs < 1 ? count * 1000 : count / perMs;
  return inRange(Math.floor(timeMs + ROUNDING_SLACK_MS));
};

export function unitsPerMsOf(unit: TimeUnit | undefined): number {
  return unit === undefined ? BY_SIZE : UNITS_PER_MS[unit];
}

/** Fills in `times` from the row `from`. Returns the first row whose count is none, is inexact or may be a boolean. */
export function epochsToMs(counts: Float64Array, unitsPerMs: number, times: Float64Array, from: number): number {
  let row = from | 0;
  for (; row < times.length; row++) {
    const count = counts[row];
    if (!(count > 1 && count <= Number.MAX_SAFE_INTEGER)) break;
    times[row] = toMs(count, unitsPerMs);
  }
  return row;
}

/** Whole milliseconds, or NaN if no date is that far away. `text` gives a count that a double cannot hold exactly. */
export function epochToMs(count: number, unitsPerMs: number, text = ""): number {
  const isLong = unitsPerMsFor(count, unitsPerMs) === UNITS_PER_MS.ns && /^\d+$/.test(text);
  return isLong ? inRange(Number(text.slice(0, -6))) : toMs(count, unitsPerMs);
}
