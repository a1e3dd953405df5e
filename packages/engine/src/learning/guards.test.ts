import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../engine.fixture.ts";
import { edgesOf, learnFrom, linkOf, Story } from "./learning.fixture.ts";

const diary = { outcomes: { pain: { causes: { meal: { kernel: "lognormal", peak: "2h", within: "12h" } } } } };
const anyToAny = (rest) => ({
  outcomes: { "*": { causes: { "*": { kernel: "exponential", halfLife: "1m", within: "10m" } }, ...rest } },
});

/** Meals at random over a year; `pains` says whether each brings one. A few more come for no reason. */
function meals(menu, pains, seed = 1) {
  const story = new Story(seed);
  for (const [count, features] of menu) {
    for (const atMs of story.moments(count, 365)) {
      story.add("me", "meal", atMs, features);
      if (story.chance(pains(features))) story.add("me", "pain", atMs + story.between(HOUR, 3 * HOUR));
    }
  }
  for (const atMs of story.moments(20, 365)) story.add("me", "pain", atMs);
  return story;
}

test("exposures that led to nothing count: milk, 9 in 10, is far above coffee, 10 in 100", () => {
  const story = new Story();
  const eat = (food, times, pains) =>
    story.moments(times, 365).forEach((atMs, at) => {
      story.add("me", "meal", atMs, [food]);
      if (at < pains) story.add("me", "pain", atMs + story.between(HOUR, 3 * HOUR));
    });
  eat("coffee", 100, 10);
  eat("milk", 10, 9);
  const learned = learnFrom(diary, story.rows);
  expect(linkOf(learned, "milk")).toMatchObject({ significant: true, exposures: 10 });
  expect(linkOf(learned, "milk").strength).toBeCloseTo(0.9, 1);
  expect(linkOf(learned, "coffee").strength).toBeCloseTo(0.1, 1);
});

describe("a rhythm that both share is no link:", () => {
  test.each([1, 2, 3])("coffee at eight and pain at ten (%i)", (seed) => {
    const story = new Story(seed);
    for (let day = 0; day < 365; day++) {
      if (story.chance(0.9)) story.add("me", "meal", day * DAY + story.between(7.8, 8.2) * HOUR, ["coffee"]);
      story.add("me", "meal", day * DAY + story.between(18, 20) * HOUR, ["rice"]);
      if (story.chance(0.5)) story.add("me", "pain", day * DAY + story.between(9.5, 10.5) * HOUR);
    }
    expect(edgesOf(learnFrom(diary, story.rows))).toEqual([]);
  });

  test("both only at weekends", () => {
    const story = new Story();
    const weekends = (count) => story.moments(count, 700).filter((atMs) => Math.floor(atMs / DAY) % 7 < 2);
    for (const atMs of weekends(1500)) story.add("me", "meal", atMs, ["beer"]);
    for (const atMs of weekends(1500)) story.add("me", "pain", atMs);
    for (const atMs of story.moments(700, 700)) story.add("me", "meal", atMs, ["rice"]);
    expect(edgesOf(learnFrom(diary, story.rows))).toEqual([]);
  });

  test("both only in the months when someone kept their diary", () => {
    const story = new Story();
    for (let person = 0; person < 12; person++) {
      for (const startMs of [person * 30 * DAY, (person * 30 + 200) * DAY]) {
        for (const atMs of story.moments(60, 20)) story.add(`p${person}`, "meal", startMs + atMs, ["rice"]);
        for (const atMs of story.moments(10, 20)) story.add(`p${person}`, "pain", startMs + atMs);
      }
    }
    expect(edgesOf(learnFrom(diary, story.rows))).toEqual([]);
  });

  test("both rounded to the half hour, but for a few", () => {
    const story = new Story();
    const written = (atMs) => (story.chance(0.95) ? Math.round(atMs / (30 * MINUTE)) * 30 * MINUTE : atMs);
    for (const atMs of story.moments(2000, 200)) story.add("me", "meal", written(atMs), ["rice"]);
    for (const atMs of story.moments(600, 200)) story.add("me", "pain", written(atMs));
    expect(edgesOf(learnFrom(diary, story.rows))).toEqual([]);
  });
});

test("a food is not blamed because those who like it are often ill", () => {
  const story = new Story();
  for (let person = 0; person < 20; person++) {
    const frail = person % 2 === 0;
    for (const atMs of story.moments(100, 100)) story.add(`p${person}`, "meal", atMs, [frail ? "broth" : "steak"]);
    for (const atMs of story.moments(frail ? 60 : 3, 100)) story.add(`p${person}`, "pain", atMs);
  }
  expect(edgesOf(learnFrom(diary, story.rows))).toEqual([]);
});

test("bursts of an outcome do not convict whatever came before them", () => {
  let falseLinks = 0;
  for (const seed of [1, 2, 3, 4]) {
    const story = new Story(seed);
    for (const [at, atMs] of story.moments(1000, 365).entries()) story.add("me", "meal", atMs, [`food-${at % 50}`]);
    for (const startMs of story.moments(40, 365)) {
      for (let repeat = 0; repeat < 12; repeat++) story.add("me", "pain", startMs + story.between(0, HOUR));
    }
    falseLinks += edgesOf(learnFrom(diary, story.rows)).length;
  }
  expect(falseLinks).toBeLessThanOrEqual(1);
});

describe("features that come together:", () => {
  test("one that is often beside the cause, and harmless alone, is cleared", () => {
    const menu = [
      [80, ["milk", "cereal"]],
      [25, ["milk"]],
      [25, ["cereal"]],
    ];
    const { rows } = meals(menu, (foods) => (foods.includes("milk") ? 0.7 : 0));
    expect(edgesOf(learnFrom(diary, rows))).toEqual(["milk>pain"]);
  });

  test("two that are never apart share the strength, and name each other", () => {
    const learned = learnFrom(diary, meals([[120, ["bread", "butter"]]], () => 0.64).rows);
    const [bread, butter] = [linkOf(learned, "bread"), linkOf(learned, "butter")];
    expect(bread).toMatchObject({ significant: true, confoundedWith: ["butter"], strength: butter.strength });
    expect(butter).toMatchObject({ significant: true, confoundedWith: ["bread"] });
    expect(bread.interval[0]).toBe(0);
    expect(1 - (1 - bread.strength) ** 2).toBeCloseTo(0.64, 0.7);
  });

  test("six that are never apart are not all lost, though each adds nothing to the others", () => {
    const { rows } = meals([[25, ["a", "b", "c", "d", "e", "f"]]], () => 0.9);
    expect(edgesOf(learnFrom(diary, rows))).toHaveLength(6);
  });

  test("two that act only together are both found", () => {
    const menu = [
      [40, ["wine", "cheese"]],
      [80, ["wine"]],
      [120, ["cheese"]],
    ];
    const learned = learnFrom(diary, meals(menu, (foods) => (foods.length === 2 ? 0.9 : 0)).rows);
    expect(edgesOf(learned)).toEqual(["cheese>pain", "wine>pain"]);
    expect(linkOf(learned, "cheese").onlyWith).toBe("wine");
  });
});

describe("events in the same second:", () => {
  function pairs(lagsMs) {
    const story = new Story();
    for (const atMs of story.moments(400, 30)) {
      story.add("d", "b", atMs + lagsMs[Math.floor(story.between(0, lagsMs.length))]);
      story.add("d", "a", atMs);
    }
    return story.rows;
  }

  test("alone, they give no direction between types that may each cause the other", () => {
    expect(edgesOf(learnFrom(anyToAny(), pairs([0])))).toEqual([]);
  });

  test("they count in full once other lags have shown the direction", () => {
    const learned = learnFrom(anyToAny(), pairs([0, 0, 0, 2 * SECOND]));
    expect(edgesOf(learned)).toEqual(["a>b"]);
    expect(linkOf(learned, "a", "b").strength).toBeGreaterThan(0.95);
  });

  test("they count if the model allows only one direction", () => {
    const model = { outcomes: { b: { causes: { a: { kernel: "uniform", within: "1m" } } } } };
    expect(linkOf(learnFrom(model, pairs([0])), "a")).toMatchObject({ significant: true, lagMs: 0 });
  });

  test("an outcome is not its own cause", () => {
    expect(learnFrom(anyToAny(), pairs([0])).links.filter(({ significant }) => significant)).toEqual([]);
  });
});

describe("in a chain from a to b to c,", () => {
  const story = new Story();
  for (const atMs of story.moments(400, 30)) {
    story.add("d", "a", atMs);
    if (!story.chance(0.6)) continue;
    const laterMs = atMs + story.between(10, 50) * SECOND;
    story.add("d", "b", laterMs);
    if (story.chance(0.5)) story.add("d", "c", laterMs + story.between(10, 30) * SECOND);
  }

  test("only the steps are links", () => {
    expect(edgesOf(learnFrom(anyToAny(), story.rows))).toEqual(["a>b", "b>c"]);
  });

  test("`chains` adds the whole, with the product of the strengths and the sum of the lags", () => {
    const learned = learnFrom(anyToAny({ chains: true }), story.rows);
    expect(edgesOf(learned)).toEqual(["a>b", "a>c", "b>c"]);
    const { via, strength, lagMs } = linkOf(learned, "a", "c");
    expect(via).toBe("b");
    expect(strength).toBeCloseTo(0.3, 1);
    expect(Math.abs(lagMs - 50 * SECOND)).toBeLessThan(5 * SECOND);
  });
});

describe("too little history is not enough evidence:", () => {
  test.each([0, 1, 4])("%i meals, each followed by pain", (count) => {
    const story = new Story();
    story.add("me", "meal", 0, ["rice"]);
    for (const atMs of story.moments(count, 365)) {
      story.add("me", "meal", atMs, ["milk"]);
      story.add("me", "pain", atMs + 2 * HOUR);
    }
    const learned = learnFrom(diary, story.rows);
    expect(learned.links).toEqual([]);
    expect(learned.notes.join()).toContain('not enough evidence for "pain"');
  });

  test("one meal followed by thirty pains", () => {
    const story = new Story();
    const eatenMs = story.moments(6, 365);
    for (const atMs of eatenMs) story.add("me", "meal", atMs, ["oysters"]);
    for (let pain = 0; pain < 30; pain++) story.add("me", "pain", eatenMs[0] + story.between(HOUR, 9 * HOUR));
    expect(linkOf(learnFrom(diary, story.rows), "oysters").significant).toBe(false);
  });
});
