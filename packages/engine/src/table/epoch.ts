import type { TimeUnit } from "./conventions.ts";

const MAX_DATE_MS = 8.64e15;
const UNITS_PER_MS = { s: 1e-3, ms: 1, us: 1e3, ns: 1e6 };
/** More than a double's error at today's times, and less than a microsecond: 1767225600.123 s is not …122 ms. */
const ROUNDING_SLACK_MS = 0.0005;

function unitBySize(size: number): TimeUnit {
  if (size < 1e11) return "s";
  if (size < 1e14) return "ms";
  return size < 1e17 ? "us" : "ns";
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
