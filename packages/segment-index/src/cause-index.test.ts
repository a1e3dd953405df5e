import { lognormalKernel, noisyOr, uniformKernel } from "@ebbline/core";
import { describe, expect, test } from "vitest";
import { CheckedIndex, HOUR, MINUTE } from "./cause-index.fixture.ts";
import { CauseIndex } from "./cause-index.ts";

const peaked = lognormalKernel({ peak: "2h", spread: 0.75, within: "48h" });
const flat = uniformKernel({ within: "48h" });
const AT = 48 * HOUR;
const order = ({ causes }) => causes.map((cause) => cause.data);

describe("ranking", () => {
  test("a meal at the kernel's peak comes before the same meal just now", () => {
    const index = new CheckedIndex({ causes: { meal: peaked } });
    index.add({ timeMs: AT - 5 * MINUTE });
    index.add({ timeMs: AT - 2 * HOUR });
    expect(order(index.why(AT))).toEqual([1, 0]);
  });

  test("two links of 0.5 beat another segment's one of 0.6", () => {
    const index = new CheckedIndex({ causes: { meal: flat }, links: { a: 0.5, b: 0.5, c: 0.6 } });
    index.add({ timeMs: HOUR, features: ["a", "b"] });
    index.add({ timeMs: 9 * HOUR, features: ["c"] });
    expect(index.why(AT, { k: 1 }).causes).toMatchObject([{ data: 0, score: 0.75 }]);
  });

  test("the same links in another order differ in the last digit, and that decides", () => {
    const links = { a: 0.4, b: 0.1, c: 0.2 };
    const orders = ["abc", "acb", "bac", "bca", "cab", "cba"].map((names) => [...names]);
    expect(new Set(orders.map((names) => noisyOr(names.map((name) => links[name])))).size).toBeGreaterThan(1);
    for (const first of orders) {
      for (const second of orders) {
        const index = new CheckedIndex({ causes: { meal: flat }, links });
        for (let copy = 0; copy < 20; copy++) {
          index.add({ timeMs: HOUR, features: first });
          index.add({ timeMs: 9 * HOUR, features: second });
        }
        expect(index.why(AT, { k: 1 }).causes).toHaveLength(1);
      }
    }
  });

  test.each([
    [
      [
        { feature: "x", multiply: 1.5 },
        { type: "meal", feature: "x", multiply: 1.5 },
      ],
      2,
      [0],
    ],
    [[{ feature: "x", multiply: 0.5 }], 0.6, [1]],
  ])("rules multiply the score, and the bound allows for them: %j", (rules, otherWeight, expected) => {
    const index = new CheckedIndex({ causes: { meal: flat }, rules });
    index.add({ timeMs: HOUR, features: ["x"] });
    index.add({ timeMs: 9 * HOUR, features: ["y"], weight: otherWeight });
    expect(order(index.why(AT, { k: 1 }))).toEqual(expected);
  });

  test("a peak inside a segment is found, though both its ends are low", () => {
    const meal = lognormalKernel({ peak: "127m", spread: 0.01, within: "48h" });
    const index = new CheckedIndex({ causes: { meal } });
    for (const minutes of [121, 127, 135]) index.add({ timeMs: AT - minutes * MINUTE });
    index.add({ timeMs: AT - 120 * MINUTE, weight: 1e6 });
    expect(order(index.why(AT, { k: 1 }))).toEqual([1]);
  });

  test.each([64, 65])("%i distinct feature sets in a segment", (count) => {
    const index = new CheckedIndex({ causes: { meal: flat }, links: { f0: 0.5, g: 0.5, h: 0.7 } });
    for (let set = 0; set < count; set++) index.add({ timeMs: HOUR + set, features: [`f${set}`, "g"] });
    index.add({ timeMs: 9 * HOUR, features: ["h"] });
    expect(order(index.why(AT, { k: 1 }))).toEqual([0]);
  });

  test("the next answer shows a raised link, and a late event in an old segment", () => {
    const index = new CheckedIndex({ causes: { meal: flat }, links: { a: 0.5 } });
    for (let copy = 0; copy < 20; copy++) index.add({ timeMs: HOUR + copy, features: ["b"] });
    index.add({ timeMs: 9 * HOUR, features: ["a"] });
    expect(order(index.why(AT, { k: 1 }))).toEqual([20]);
    index.setLinks({ b: 0.9 });
    expect(order(index.why(AT, { k: 1 }))).toEqual([19]);
    index.add({ timeMs: HOUR, features: ["b"], weight: 2 });
    expect(order(index.why(AT, { k: 1 }))).toEqual([21]);
  });

  test("what comes after the outcome, or before the window, is not listed", () => {
    const index = new CheckedIndex({ causes: { meal: flat } });
    index.add({ timeMs: AT + 1 });
    index.add({ timeMs: -1 });
    expect(index.why(AT)).toMatchObject({ causes: [], plan: { segments: 0 } });
  });
});

describe("work done", () => {
  function heavyAndWeak() {
    const meal = lognormalKernel({ peak: "2h", spread: 0.75, within: "48h" });
    const index = new CheckedIndex({ causes: { meal }, links: { strong: 0.9, weak: 0.01 } });
    for (let segment = 0; segment < 151; segment++) {
      const startMs = AT - (segment + 1) * 15 * MINUTE;
      for (let at = 0; at < 50; at++) index.add({ timeMs: startMs + at * 17_000, features: ["weak"], weight: 10 });
      index.add({ timeMs: startMs + 7 * MINUTE, features: ["strong"] });
    }
    return { index, meal };
  }

  test("heavy weak events beside a light strong one do not loosen the bound", () => {
    const { index, meal } = heavyAndWeak();
    const { causes, plan } = index.why(AT, { k: 1, explain: true });
    expect(plan.segments).toBe(151);
    expect(plan.pruned).toBeGreaterThanOrEqual(149);
    const unionBound = ({ fromMs, toMs }) => meal.max(AT - toMs, AT - fromMs) * 10 * noisyOr([0.9, 0.01]);
    expect(plan.detail.filter((segment) => unionBound(segment) < causes[0].score).length).toBeLessThan(120);
  });

  test("the plan lists each segment, and no pruned one could have held a listed cause", () => {
    const { causes, plan } = heavyAndWeak().index.why(AT, { k: 3, explain: true });
    const pruned = plan.detail.filter((segment) => !segment.scanned);
    expect(plan.detail.map((segment) => segment.events)).toEqual(Array(151).fill(51));
    expect(pruned).toHaveLength(plan.pruned);
    expect(Math.max(...pruned.map((segment) => segment.bound))).toBe(plan.stoppingBound);
    expect(plan.stoppingBound).toBeLessThan(causes[2].score);
  });

  test("a search of one entity sees no other's segments, and a search of all sees no entity's", () => {
    const index = new CheckedIndex({ causes: { meal: peaked } });
    for (let entity = 0; entity < 2000; entity++) index.add({ entity: `e${entity}`, timeMs: (entity % 8) * HOUR });
    expect(index.why(AT, { entities: ["e7"] }).plan).toMatchObject({ segments: 1, eventsScored: 1 });
    expect(index.why(AT).plan.segments).toBe(8);
  });

  test("when a whole window ties, the older segments are pruned", () => {
    const index = new CheckedIndex({ causes: { meal: flat } });
    for (let at = 0; at < 4800; at++) index.add({ timeMs: at * 36_000 });
    expect(index.why(AT).plan.scanned).toBeLessThan(20);
  });

  test("a feature filter scans only the segments that have the feature", () => {
    const index = new CheckedIndex({ causes: { meal: flat } });
    for (let at = 0; at < 2000; at++) index.add({ timeMs: at * 10_000, features: [at === 777 ? "rare" : "common"] });
    expect(index.why(AT, { feature: "rare" }).plan).toMatchObject({ scanned: 1, eventsScored: 1 });
  });
});

test("bad input is refused, and changes nothing", () => {
  const index = new CauseIndex({ causes: { meal: flat }, links: { a: 0.5 } });
  index.add({ entity: "a", type: "meal", timeMs: 0, features: ["a"] });
  expect(() => index.add({ entity: "a", type: "meal", timeMs: Number.NaN })).toThrow("not a time");
  expect(() => index.add({ entity: "a", type: "meal", timeMs: 0, weight: Infinity })).toThrow("weight");
  expect(() => index.setLinks({ a: 0.9, b: 2 })).toThrow("strength of b");
  expect(() => index.why(0, { k: 0 })).toThrow("whole number");
  index.setLinks({});
  expect(index.why(0).causes.map((cause) => cause.score)).toEqual([0.5]);
});
