import fc from "fast-check";
import { expect, test } from "vitest";
import { durationMs, formatDuration } from "./duration.ts";

test.each([
  ["500ms", 500],
  ["30s", 30_000],
  ["15m", 900_000],
  ["1.5h", 5_400_000],
  ["1h30m", 5_400_000],
  ["2w", 1_209_600_000],
  [250, 250],
])("%s is %i ms", (duration, ms) => {
  expect(durationMs(duration)).toBe(ms);
});

test.each(["", "5", "1y", "-1h", "1h soon", "1month", -1, Number.NaN, Infinity])("%j is refused", (duration) => {
  expect(() => durationMs(duration)).toThrow("is not a duration");
});

test("a formatted duration reads back, in its largest whole unit", () => {
  expect([90_000, 7_200_000, 1_209_600_000].map(formatDuration)).toEqual(["90s", "2h", "14d"]);
  fc.assert(fc.property(fc.nat(), (ms) => durationMs(formatDuration(ms)) === ms));
});
