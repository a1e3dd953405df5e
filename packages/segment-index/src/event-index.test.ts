import { uniformKernel } from "@ebbline/core";
import { expect, test } from "vitest";
import { EventIndex } from "./event-index.ts";
import { Scoring } from "./scoring.ts";

const scoring = new Scoring({ kernels: [["*", uniformKernel({ within: 50 })]], links: [], prior: 0.5, rules: [] });

test("expired events give their rows and names to later ones", () => {
  const index = new EventIndex(10);
  let highestRow = 0;
  for (let timeMs = 0; timeMs < 20_000; timeMs++) {
    highestRow = Math.max(highestRow, index.add(timeMs % 7, timeMs, timeMs, 1, "t", [`once${timeMs}`]));
    index.expire(timeMs - 100);
  }
  expect(highestRow).toBeLessThan(120);
  expect(index.store.labels.features.end).toBeLessThan(120);
  index.expire(Infinity);
  expect(index.bytesUsed).toBe(0);
});

test("expiry stops at its limit", () => {
  const index = new EventIndex(10);
  for (let timeMs = 0; timeMs < 100; timeMs++) index.add(0, timeMs, timeMs, 1, "t", []);
  index.expire(1000, 25);
  expect(index.store.size).toBe(75);
});

test("what searches cache is dropped once they have moved on", () => {
  const index = new EventIndex(20);
  for (let timeMs = 0; timeMs < 200_000; timeMs++) index.add(0, timeMs, timeMs, 1, "t", []);
  const storedBytes = index.bytesUsed;
  const cachedBytes = [];
  for (let atMs = 19; atMs < 200_000; atMs += 20) {
    index.search({ scoring, atMs, k: 1 });
    cachedBytes.push(index.bytesUsed - storedBytes);
  }
  expect(Math.max(...cachedBytes)).toBeLessThan(cachedBytes[999] * 2.5);
});

test("segments that arrive newest first are walked in order of time", () => {
  const index = new EventIndex(1);
  for (let timeMs = 100_000; timeMs > 0; timeMs--) index.add(0, 0, timeMs, 1, "t", []);
  const times = index.eventsOf(0).map((event) => index.store.timeMs(event));
  expect(times.filter((timeMs, at) => timeMs === at + 1)).toHaveLength(100_000);
});
