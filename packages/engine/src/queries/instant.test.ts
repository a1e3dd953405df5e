import fc from "fast-check";
import { expect, test } from "vitest";
import { EVENT_LIMITS } from "../batch/limits.ts";
import { instantOf } from "./instant.ts";

test("an instant is written as Date writes it", () => {
  const times = fc.integer({ min: EVENT_LIMITS.earliestMs, max: EVENT_LIMITS.latestMs });
  fc.assert(
    fc.property(times, (timeMs) => {
      expect(instantOf(timeMs)).toBe(new Date(timeMs).toISOString());
    }),
    { numRuns: 6000 },
  );
});
