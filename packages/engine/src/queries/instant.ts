import type { Instant } from "../answers.ts";
import { EVENT_LIMITS } from "../batch/limits.ts";

const DAY_MS = 86_400_000;
const DATES_KEPT = 4096;

const TWO_DIGITS = Array.from({ length: 100 }, (_, value) => String(value).padStart(2, "0"));
const dates = new Map<number, string>();

/** What `toISOString` gives. That takes a microsecond, as long as all the rest of a read, so it is asked only for each date. */
export function instantOf(timeMs: number): Instant {
  const day = Math.floor(timeMs / DAY_MS);
  let date = dates.get(day);
  if (date === undefined) {
    if (dates.size === DATES_KEPT) dates.clear();
    date = new Date(day * DAY_MS).toISOString().slice(0, -"00:00:00.000Z".length);
    dates.set(day, date);
  }
  const ms = (timeMs - day * DAY_MS) | 0;
  const part = (unitMs: number, count: number): string => TWO_DIGITS[((ms / unitMs) | 0) % count];
  return `${date}${part(3_600_000, 24)}:${part(60_000, 60)}:${part(1000, 60)}.${part(10, 100)}${ms % 10}Z`;
}

/** Null for never, which is also what an end after the year 9999 comes to. */
export function endOf(timeMs: number): Instant | null {
  return timeMs > EVENT_LIMITS.latestMs ? null : instantOf(timeMs);
}
