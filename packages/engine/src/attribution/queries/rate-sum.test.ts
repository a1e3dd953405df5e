import fc from "fast-check";
import { expect, test } from "vitest";
import { RateSum } from "./rate-sum.ts";

function sumOf(terms: number[]): string {
  const sum = new RateSum();
  for (const term of terms) sum.add(term);
  return sum.toString();
}

test("a sum is the same to the last digit however it is split and ordered", () => {
  const terms = fc.array(
    fc.oneof(
      fc.double({ min: 0, max: 1e30, noNaN: true }),
      fc.nat().map((n) => n / 777),
    ),
  );
  fc.assert(
    fc.property(terms, terms, (some, others) => {
      const all = [...some, ...others];
      const total = RateSum.total([sumOf(all)]);
      expect(RateSum.total([sumOf(others.toReversed()), sumOf(some)])).toBe(total);
      expect((1 + total) / all.reduce((sum, term) => sum + term, 1)).toBeCloseTo(1, 12);
    }),
  );
});
