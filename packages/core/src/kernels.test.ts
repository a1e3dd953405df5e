import fc from "fast-check";
import { expect, test } from "vitest";
import { kernelAreaMs } from "./kernel-area.ts";
import { createKernel, exponentialKernel, histogramKernel, lognormalKernel, uniformKernel } from "./kernels.ts";

const withinMs = fc.integer({ min: 50, max: 400 });
const definition = fc.oneof(
  fc.record({ kernel: fc.constant("exponential"), halfLifeMs: fc.integer({ min: 5, max: 500 }), withinMs }),
  fc.record({
    kernel: fc.constant("lognormal"),
    peakMs: fc.integer({ min: 20, max: 500 }),
    spread: fc.constantFrom(0.1, 0.75, 2),
    withinMs,
  }),
  fc.record({ kernel: fc.constant("uniform"), fromMs: fc.nat(50), withinMs }),
  fc.record({
    kernel: fc.constant("histogram"),
    edgesMs: fc.constant([10, 11, 80, 200, 300]),
    heights: fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 5 }), fc.nat(5), fc.nat(5)),
    withinMs,
  }),
);

test("each kernel peaks at 1 and is 0 outside its window", () => {
  const at = (kernel, lags) => lags.map((lagMs) => Number(kernel.at(lagMs).toFixed(6)));
  expect(at(exponentialKernel({ halfLife: 10, within: 20 }), [-1, 0, 10, 20, 21])).toEqual([0, 1, 0.5, 0.25, 0]);
  expect(at(lognormalKernel({ peak: 10, spread: Math.LN2, within: 20 }), [-1, 0, 5, 10, 20, 21])).toEqual([
    0, 0, 0.606531, 1, 0.606531, 0,
  ]);
  expect(at(uniformKernel({ from: 5, within: 20 }), [4, 5, 20, 21])).toEqual([0, 1, 1, 0]);
  expect(at(histogramKernel({ edges: [5, 10, 20, 30], heights: [4, 0, 2] }), [4, 5, 10, 20, 30, 31])).toEqual([
    0, 1, 0, 0.5, 0.5, 0,
  ]);
});

test("the maximum over an interval is the largest value in it", () => {
  fc.assert(
    fc.property(definition, fc.integer({ min: -100, max: 500 }), fc.nat(300), (given, fromMs, widthMs) => {
      const kernel = createKernel(given);
      const values = Array.from({ length: widthMs + 1 }, (_, at) => kernel.at(fromMs + at));
      expect(kernel.max(fromMs, fromMs + widthMs)).toBe(Math.max(...values));
    }),
    { numRuns: 1000 },
  );
});

test("the area is the integral of the kernel", () => {
  fc.assert(
    fc.property(definition, (given) => {
      const kernel = createKernel(given);
      let area = 0;
      for (let step = 0; step < given.withinMs * 20; step++) area += kernel.at((step + 0.5) / 20) / 20;
      expect(kernelAreaMs(given) / Math.max(1, area)).toBeCloseTo(1, 3);
    }),
  );
});

test("shapes that make no kernel are refused", () => {
  expect(() => lognormalKernel({ peak: 0, spread: 1, within: 9 })).toThrow("above 0");
  expect(() => lognormalKernel({ peak: 1, spread: Number.NaN, within: 9 })).toThrow("above 0");
  expect(() => uniformKernel({ from: 10, within: 9 })).toThrow("later");
  expect(() => histogramKernel({ edges: [0, 5, 5], heights: [1, 1] })).toThrow("rising");
  expect(() => histogramKernel({ edges: [0, 5], heights: [0] })).toThrow("not all 0");
});
