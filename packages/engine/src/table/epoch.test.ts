import fc from "fast-check";
import { expect, test } from "vitest";
import { epochsToMs, epochToMs } from "./epoch.ts";

const nearEdge = fc
  .tuple(
    fc.constantFrom(2, 1767225600.123, 1e11, 8.64e12, 1e14, 8.64e15, 2 ** 53, 1e17),
    fc.constantFrom(-2, -1, 0, 1, 2),
  )
  .map(([edge, step]) => edge + step);
const count = fc.oneof(nearEdge, fc.double({ min: -10, max: 1e18 }), fc.maxSafeNat());

test("a run of counts gives what each gives alone, and stops at any that needs a closer look", () => {
  let taken = 0;
  fc.assert(
    fc.property(fc.array(count), fc.constantFrom(undefined, "s", "ms", "us", "ns"), (counts, unit) => {
      const times = new Float64Array(counts.length);
      for (let from = 0; from < counts.length; from++) {
        const run = counts.slice(from, epochsToMs(Float64Array.from(counts), unit, times, from));
        expect([...times.subarray(from, from + run.length)]).toEqual(run.map((each) => epochToMs(each, unit)));
        expect(run.filter((each) => !(each > 1 && each <= Number.MAX_SAFE_INTEGER))).toEqual([]);
        taken += run.length;
      }
    }),
    { numRuns: 500 },
  );
  expect(taken).toBeGreaterThan(1000);
});
