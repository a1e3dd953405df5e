import type { Instant } from "../answers.ts";
import { EVENT_LIMITS } from "../batch/limits.ts";

export function instantOf(timeMs: number): Instant {
  return new Date(timeMs).toISOString();
}

/** Null for never, which is also what an end after the year 9999 comes to. */
export function endOf(timeMs: number): Instant | null {
  return timeMs > EVENT_LIMITS.latestMs ? null : instantOf(timeMs);
}
