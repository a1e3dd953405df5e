import fc from "fast-check";
import { expect, test } from "vitest";
import { crossingTime, decayed, decayRate, forwardKey, rebasedKey, withEvent } from "./decay.ts";

const DAY = 86_400_000;
const month = decayRate({ window: "30d" });

test("a tenth remains after the window", () => {
  expect(decayed(1, 9.031 * DAY, month)).toBeCloseTo(0.5, 4);
  expect(decayed(1, 30 * DAY, month)).toBeCloseTo(0.1, 14);
  expect(decayed(1, 60 * DAY, month)).toBeCloseTo(0.01, 14);
});

test("a late event counts as if it had come in order", () => {
  expect(withEvent(1, 30 * DAY, 1, 0, month)).toBeCloseTo(1.1, 14);
  expect(withEvent(1, 0, 1, 30 * DAY, month)).toBeCloseTo(1.1, 14);
});

test("a running score follows an uneven series", () => {
  const rate = decayRate({ halfLife: 1 });
  const times = [0, 1, 2, 5, 6];
  let value = 0;
  [1, 2.5, 4.25, 4.53125, 7.265625].forEach((expected, at) => {
    value = withEvent(value, times[at - 1] ?? 0, at + 1, times[at], rate);
    expect(value).toBeCloseTo(expected, 13);
  });
});

test("events in any order give the sum of their decayed weights", () => {
  const event = fc.record({ weight: fc.integer({ min: -50, max: 50 }), timeMs: fc.nat(90 * DAY) });
  fc.assert(
    fc.property(fc.array(event), (events) => {
      let [value, atMs, sum] = [0, 0, 0];
      for (const { weight, timeMs } of events) {
        [value, atMs] = [withEvent(value, atMs, weight, timeMs, month), Math.max(atMs, timeMs)];
        sum += weight * 10 ** ((timeMs - 90 * DAY) / (30 * DAY));
      }
      expect(decayed(value, 90 * DAY - atMs, month)).toBeCloseTo(sum, 9);
    }),
  );
});

test("a fast score read a day later is 0, and a day-old event adds nothing", () => {
  const rate = decayRate({ halfLife: "1s" });
  expect(decayed(1, DAY, rate)).toBe(0);
  expect(withEvent(2, DAY, 1e100, 0, rate)).toBe(2);
});

test("the crossing time is when the score meets the threshold", () => {
  expect(crossingTime(4, 500, 1, decayRate({ halfLife: "1h" }))).toBeCloseTo(500 + 7_200_000, 6);
});

test("keys order scores however long ago each was written, and a rebase keeps the order", () => {
  const rate = decayRate({ halfLife: "1m" });
  const keys = [forwardKey(1, 0, 0, rate), forwardKey(1, DAY, 0, rate), forwardKey(2, DAY, 0, rate)];
  const rebased = keys.map((key) => rebasedKey(key, 0, DAY, rate));
  for (const [old, one, two] of [keys, rebased]) expect(-Infinity < old && old < one && one < two).toBe(true);
  expect(rebased[2]).toBeCloseTo(Math.LN2, 10);
});

test.each([{}, { window: "1h", halfLife: "1h" }, { halfLife: 0 }])("%j is not a rate of decay", (decay) => {
  expect(() => decayRate(decay)).toThrow(RangeError);
});
