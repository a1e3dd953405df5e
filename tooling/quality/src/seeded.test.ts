import { expect, test } from "vitest";
import { learnDiary } from "./diaries.ts";
import { heldOut } from "./held-out.ts";

const HOUR = 3_600_000;

test.each([1, 2, 3])("three causes among 200 foods are found, with their lag (diary %i)", (seed) => {
  const { found, falseLinks, lagsMs } = learnDiary({ seed });
  expect(found).toBe(3);
  expect(falseLinks).toBeLessThanOrEqual(3);
  for (const lagMs of lagsMs) expect(Math.abs(lagMs - 3 * HOUR)).toBeLessThan(0.75 * HOUR);
});

test("outcomes independent of 200 foods, with a daily rhythm in both, give almost no significant link", () => {
  const results = [1, 2, 3, 4, 5, 6].map((seed) => learnDiary({ seed, strengths: [], backgroundPerDay: 0.8 }));
  expect(results.reduce((sum, { falseLinks }) => sum + falseLinks, 0)).toBeLessThanOrEqual(2);
});

test("on held-out outcomes, learning from history or feedback beats the first guess and the latest event", () => {
  const { outcomes, right } = heldOut(1, 6 * HOUR);
  const unlearned = Math.max(right["before learning"], right["the most recent event"]);
  expect(right["after feedback"]).toBeGreaterThan(unlearned);
  expect(right["after learn"]).toBeGreaterThan(right["after feedback"]);
  expect(right["after learn"] / outcomes).toBeGreaterThan(0.85);
});
