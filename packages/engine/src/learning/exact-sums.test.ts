import fc from "fast-check";
import { expect, test } from "vitest";
import { ExactSums } from "./exact-sums.ts";

function sumOf(addends, bound) {
  const sums = new ExactSums(1, bound);
  for (const addend of addends) sums.add(0, addend);
  return sums.toArray()[0];
}

test("a sum is the same in any order and any split, and close to the plain one", () => {
  const addends = fc.array(fc.double({ min: -1, max: 1, noNaN: true }), { minLength: 1, maxLength: 200 });
  fc.assert(
    fc.property(addends, fc.nat(200), (all, cut) => {
      const whole = sumOf(all, all.length);
      expect(sumOf(all.slice(cut).reverse(), all.length) + sumOf(all.slice(0, cut), all.length)).toBe(whole);
      expect(whole).toBeCloseTo(
        all.reduce((sum, addend) => sum + addend),
        9,
      );
    }),
  );
});
