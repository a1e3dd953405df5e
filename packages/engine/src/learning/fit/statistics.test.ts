import fc from "fast-check";
import { expect, test } from "vitest";
import { CLOCK_UNITS_MS } from "../protocol.ts";
import { lagEdges } from "./lag-bins.ts";
import { Overlap } from "./overlap.ts";
import { discoveryCutoff, pValue } from "./significance.ts";
import { fitSteps } from "./steps.ts";

test.each([
  [1, 0.158655],
  [1.959964, 0.025],
  [5, 2.866516e-7],
])("the normal tail beyond %d is %d", (z, tail) => {
  expect(Math.abs(pValue(z * z) / tail - 1)).toBeLessThan(0.003);
});

test("the cutoff rises with each discovery, and a gap in the ranks does not stop it", () => {
  expect(discoveryCutoff([0.5], 100)).toBeCloseTo(0.0005, 9);
  expect(discoveryCutoff([0.0014, 0.0001, 0.0012, 0.3], 100)).toBeCloseTo(0.0015, 9);
});

test("steps follow a real change, and not noise", () => {
  const edges = (counts) => fitSteps(counts, [1, 1, 1, 1, 1, 1]).map(({ from }) => from);
  expect(edges([10, 12, 9, 11, 8, 10])).toEqual([0]);
  expect(edges([1, 0, 40, 44, 2, 1])).toEqual([0, 2, 4]);
});

test("a term regains its evidence when its twin is dropped", () => {
  const overlap = new Overlap([100, 99, 0, 100]);
  expect(overlap.wald(0)).toBeCloseTo(1.99, 2);
  overlap.drop(1);
  expect(overlap.wald(0)).toBeCloseTo(100 * 1.99 ** 2, 0);
});

test("bins of lag are few, rise in whole units, and hold every lag up to `within`", () => {
  const withins = fc.double({ min: 0, max: 12.4, noNaN: true }).map((digits) => Math.round(10 ** digits));
  fc.assert(
    fc.property(withins, fc.constantFrom(...CLOCK_UNITS_MS), (withinMs, unitMs) => {
      const edgesMs = lagEdges(withinMs, unitMs);
      expect(edgesMs.every((ms, at) => ms % unitMs === 0 && (at === 0 ? ms === 0 : ms > edgesMs[at - 1]))).toBe(true);
      expect(edgesMs.at(-1)).toBeGreaterThan(withinMs);
      expect(edgesMs.length).toBeLessThan(120);
    }),
  );
});
