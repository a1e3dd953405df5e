import { expect, test } from "vitest";
import { confirmationCredits, linkInterval, linkStrength, noisyOr } from "./links.ts";

test("a noisy-OR exceeds its strongest link", () => {
  expect([noisyOr([]), noisyOr([0.5]), noisyOr([0.5, 0.5]), noisyOr([0.2, 1])]).toEqual([0, 0.5, 0.75, 1]);
});

test("a link stays at its start until there is evidence", () => {
  expect(linkStrength(0.6, { hits: 0, trials: 0 })).toBe(0.6);
  expect(linkStrength(0.6, { hits: 1, trials: 2 })).toBeCloseTo(0.55, 14);
});

test("9 hits in 10 exposures is far above 10 in 100", () => {
  const [milkLow] = linkInterval(0.05, { hits: 9, trials: 10 });
  const [, coffeeHigh] = linkInterval(0.05, { hits: 10, trials: 100 });
  expect(milkLow).toBeGreaterThan(2 * coffeeHigh);
});

test("the interval is Wilson's, and stays within 0 and 1", () => {
  const [low, high] = linkInterval(0.5, { hits: 49, trials: 98 });
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(["0.4038", "0.5962"]);
  expect(linkInterval(0, { hits: 0, trials: 0 })[0]).toBe(0);
  expect(linkInterval(1, { hits: 5, trials: 5 })[1]).toBe(1);
});

test("a confirmation credits each feature by its strength", () => {
  expect(confirmationCredits([0.5, 0.5])).toEqual([2 / 3, 2 / 3]);
  expect(confirmationCredits([0.05])[0]).toBeCloseTo(1, 14);
  expect(confirmationCredits([0, 0])).toEqual([0.5, 0.5]);
});
