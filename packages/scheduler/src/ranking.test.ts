import fc from "fast-check";
import { expect, test } from "vitest";
import { Ranking, rankKey } from "./ranking.ts";

test("a row may rise whenever its key is above its block's, and need not when it is well below", () => {
  const score = fc.double({ min: 1e-300, max: 1e300, noNaN: true });
  const atMs = fc.integer({ min: -1e12, max: 4e12 });
  const ratePerMs = fc.double({ min: 1e-12, max: 1e-3, noNaN: true });
  fc.assert(
    fc.property(score, atMs, ratePerMs, (...row) => {
      const mayRiseOver = (key) => {
        const ranking = new Ranking();
        ranking.set(0, key);
        return ranking.mayRise(1, ...row);
      };
      expect(mayRiseOver(rankKey(...row) - 1e-6)).toBe(true);
      expect(mayRiseOver(rankKey(...row) + 0.061)).toBe(false);
    }),
    { numRuns: 2000, examples: [[1 / Math.LN2, 0, 1e-9]] },
  );
});
