import { crossingTime } from "@ebbline/core";
import { counted } from "./numbers.ts";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const UNITS = [
  { name: "year", short: "y", ms: 365 * DAY_MS },
  { name: "day", short: "d", ms: DAY_MS },
  { name: "hour", short: "h", ms: HOUR_MS },
  { name: "minute", short: "m", ms: MINUTE_MS },
  { name: "second", short: "s", ms: 1000 },
  { name: "millisecond", short: "ms", ms: 1 },
];

/** The largest unit that the span holds exactly once or at least twice, so that rounding never hides much. */
function unitOf(spanMs: number): (typeof UNITS)[number] {
  const fits = ({ ms }: { ms: number }): boolean => Math.abs(spanMs / ms - 1) < 1e-3 || spanMs / ms > 1.999;
  return UNITS.find(fits) ?? UNITS[UNITS.length - 1];
}

/** "90 minutes" */
export function span(spanMs: number): string {
  const { name, ms } = unitOf(spanMs);
  return counted(Math.round(spanMs / ms), name);
}

/** "90m" */
export function shortSpan(spanMs: number): string {
  const { short, ms } = unitOf(spanMs);
  return spanMs === 0 ? "0" : `${Math.round(spanMs / ms)}${short}`;
}

/** "in 3 days", "5 minutes ago" */
export function relative(timeMs: number, nowMs: number): string {
  const apartMs = Math.abs(timeMs - nowMs);
  if (apartMs < 2000) return "just now";
  return timeMs > nowMs ? `in ${span(apartMs)}` : `${span(apartMs)} ago`;
}

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "long" });

/** In the reader's own zone and custom. */
export function dateAndTime(timeMs: number): string {
  return DATE_AND_TIME.format(timeMs);
}

export function exactTime(timeMs: number): string {
  return EXACT.format(timeMs);
}

/** How long a score takes to fall to a tenth. */
export function windowMs(ratePerMs: number): number {
  return crossingTime(10, 0, 1, ratePerMs);
}

export function halfLifeMs(ratePerMs: number): number {
  return crossingTime(2, 0, 1, ratePerMs);
}
