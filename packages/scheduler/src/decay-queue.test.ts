import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { DecayQueue } from "./decay-queue.ts";
import { Tournament } from "./tournament.ts";

const DAY_MS = 86_400_000;
const IN_2027 = Date.UTC(2027, 0, 1);

function drain<Item>(queue: DecayQueue<Item>, nowMs: number) {
  return Array.from({ length: queue.size }, () => queue.pop(nowMs)?.item);
}

test("a late event counts as if it had come in order", () => {
  const queue = new DecayQueue({ window: "30d" });
  queue.add("a", 1, 30 * DAY_MS);
  queue.add("a", 1, 0);
  expect(queue.peek(30 * DAY_MS)?.score).toBeCloseTo(1.1, 12);
});

test("scores stay finite after a silence of many half-lives", () => {
  const queue = new DecayQueue({ halfLife: "1m" });
  queue.add("a", 1, 0);
  queue.add("b", 1, DAY_MS);
  queue.add("c", 2, DAY_MS);
  expect(queue.top(5, DAY_MS)).toEqual([
    { item: "c", score: 2 },
    { item: "b", score: 1 },
    { item: "a", score: 0 },
  ]);
});

test.each([0, 5_900_000, 6_000_000, 400 * DAY_MS])("weights a billionth apart keep their order %d ms on", (laterMs) => {
  const queue = new DecayQueue({ halfLife: "1s" });
  const nowMs = IN_2027 + laterMs;
  queue.add("first", 1, IN_2027 - 1000);
  queue.add("light", 1, nowMs);
  queue.add("heavy", 1.000000001, nowMs);
  expect(queue.peek(nowMs)?.item).toBe("heavy");
  for (let second = 1; second <= 20; second++) queue.add("faint", 1e-12, nowMs + second * 1000);
  expect(drain(queue, nowMs).slice(0, 2)).toEqual(["heavy", "light"]);
});

test("an item leaves the queue while its score is negative, and returns", () => {
  const queue = new DecayQueue({ halfLife: "1h" });
  const seen = [1, -5, 10].map((weight) => {
    queue.add("a", weight, 0);
    return [queue.score("a", 0), queue.size, queue.peek(0)?.item];
  });
  expect(seen).toEqual([
    [1, 1, "a"],
    [-4, 0, undefined],
    [6, 1, "a"],
  ]);
});

test("items are told apart as a Map's keys are", () => {
  const items = ["__proto__", "007", "7", 7, 0, -7, 7.5, 2 ** 22, 2 ** 32 + 7, Number.NaN, undefined, null, {}];
  const queue = new DecayQueue<unknown>({ halfLife: "1h" });
  for (const [place, item] of items.entries()) queue.add(item, 1e-12 * (100 - place), 0);
  expect(drain(queue, 0)).toEqual(items);
});

test("a bad weight or time is refused and changes nothing", () => {
  const queue = new DecayQueue({ halfLife: "1h" });
  for (const weight of [Number.NaN, Infinity, 1e200]) expect(() => queue.add("a", weight, 0)).toThrow(/weight/);
  expect(() => queue.add("a", 1, Number.NaN)).toThrow(/time/);
  expect(queue.remove("a")).toBe(false);
});

test("a rebase moves only a few rows for each add", () => {
  const queue = new DecayQueue<number>({ halfLife: "1s" });
  for (let item = 0; item < 1000; item++) queue.add(item, 1, 0);
  const set = vi.spyOn(Tournament.prototype, "set");
  for (let day = 1; day <= 3; day++) queue.add(day, 1, day * DAY_MS);
  expect(set.mock.calls.length).toBeLessThan(30);
  set.mockRestore();
  expect(drain(queue, 3 * DAY_MS).slice(0, 3)).toEqual([3, 2, 1]);
});

test("adds with no read between them leave what they would with one after each", () => {
  const add = fc.tuple(fc.nat(8), fc.integer({ min: -2, max: 2 }), fc.constantFrom(0, 0, 0, 1000));
  fc.assert(
    fc.property(fc.array(add, { maxLength: 200, size: "max" }), fc.nat(3), (adds, firstRead) => {
      const [read, unread] = [true, false].map((readsEach) => {
        const queue = new DecayQueue<number>({ halfLife: "1s" });
        for (const each of adds) {
          queue.add(...each);
          if (readsEach) queue.peek(0);
        }
        const items = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        const reads = [
          () => queue.size,
          () => items.map((item) => queue.score(item, 0)),
          () => queue.top(9, 0).map(({ score }) => score),
          () => items.map((item) => queue.remove(item)),
        ];
        return reads.slice(firstRead).map((each) => each());
      });
      expect(unread).toEqual(read);
    }),
  );
});

const step = fc.record({
  action: fc.constantFrom("add", "add", "add", "add", "add", "add", "pop", "remove"),
  item: fc.nat(40),
  weight: fc.integer({ min: 1, max: 1000 }),
  waitMs: fc.oneof({ weight: 9, arbitrary: fc.nat(3000) }, fc.constantFrom(5_880_000, 30_000_000)),
  lateMs: fc.nat(2000),
});

test("it agrees with a sum over history, through rebases", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 120, size: "max" }), (steps) => {
      const queue = new DecayQueue<number>({ halfLife: "1s" });
      let history: { item: number; weight: number; timeMs: number }[] = [];
      let nowMs = IN_2027;
      const naiveScore = (item: number) =>
        history.reduce((sum, e) => sum + (e.item === item ? e.weight * 2 ** ((e.timeMs - nowMs) / 1000) : 0), 0);
      for (const { action, item, weight, waitMs, lateMs } of steps) {
        nowMs += waitMs;
        const scores = [...new Set(history.map((event) => event.item))].map(naiveScore).sort((a, b) => b - a);
        const listed = [queue.peek(nowMs) ?? [], queue.top(5, nowMs)].flat();
        const expected = [...scores.slice(0, 1), ...scores.slice(0, 5)];
        expect(queue.size).toBe(scores.length);
        expect(listed.map(({ score }, place) => Math.abs(score - expected[place]) < 1e-8)).toEqual(
          expected.map(() => true),
        );

        if (action === "add") {
          queue.add(item, weight, nowMs - lateMs);
          history.push({ item, weight, timeMs: nowMs - lateMs });
        } else {
          const gone = action === "pop" ? queue.pop(nowMs)?.item : queue.remove(item) && item;
          history = history.filter((event) => event.item !== gone);
        }
      }
    }),
  );
});
