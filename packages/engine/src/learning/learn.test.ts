import { createKernel } from "@ebbline/core";
import { seededDiary } from "@ebbline/testkit/diary";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { learn } from "./learn.ts";
import { edgesOf, learnFrom, linkOf, Shards, Story } from "./learning.fixture.ts";

const modelOf = (rest, within = "12h") => ({
  outcomes: { pain: { causes: { meal: { kernel: "uniform", within } }, ...rest } },
});
const diaryModel = { outcomes: { bloating: modelOf({}, "24h").outcomes.pain } };

/** Six people each eat 60 times. `after` writes what follows a meal. */
function eating(after, rest = () => ({})) {
  const story = new Story();
  for (let person = 0; person < 6; person++) {
    for (const [at, atMs] of story.moments(60, 300).entries()) {
      story.add(`p${person}`, "meal", atMs, ["milk"], rest(at));
      after(story, `p${person}`, atMs, at);
    }
  }
  return story;
}

test("a strength is the outcomes that one exposure brings, and its interval holds the truth", () => {
  const story = eating((story, who, atMs) => story.chance(0.4) && story.add(who, "pain", atMs + 3 * HOUR));
  for (let person = 0; person < 6; person++) {
    for (const atMs of story.moments(30, 300)) story.add(`p${person}`, "pain", atMs);
  }
  const learned = learnFrom(modelOf(), story.rows);
  const { interval, exposures, lagMs } = linkOf(learned, "milk");
  expect(interval[0]).toBeLessThan(0.4);
  expect(interval[1]).toBeGreaterThan(0.4);
  expect(interval[1] - interval[0]).toBeLessThan(0.2);
  expect(exposures).toBe(360);
  expect(Math.abs(lagMs - 3 * HOUR)).toBeLessThan(5 * MINUTE);
  expect(learned.outcomes[0].backgroundPerMs * DAY).toBeCloseTo(0.1, 1.5);
});

test("a `within` of eight times the lag leaves uncaused outcomes to the background", () => {
  const [uncaused, days, diaries] = [30, 150, 12];
  const totals = { background: 0, credited: 0, caused: 0 };
  for (let seed = 1; seed <= diaries; seed++) {
    const story = new Story(seed);
    for (const atMs of story.moments(3 * days, days)) {
      const isMilk = story.chance(0.2);
      story.add("me", "meal", atMs, [isMilk ? "milk" : "rice"]);
      if (!isMilk || !story.chance(0.6)) continue;
      story.add("me", "pain", atMs + story.between(2, 4) * HOUR);
      totals.caused++;
    }
    for (const atMs of story.moments(uncaused, days)) story.add("me", "pain", atMs);
    const learned = learnFrom(modelOf({}, "24h"), story.rows);
    const { strength, exposures } = linkOf(learned, "milk");
    totals.background += learned.outcomes[0].backgroundPerMs * days * DAY;
    totals.credited += strength * exposures;
  }
  expect(Math.abs(totals.background / (uncaused * diaries) - 1)).toBeLessThan(0.1);
  expect(totals.credited / totals.caused).toBeCloseTo(1, 1);
});

test("a kernel can have two peaks", () => {
  const { rows } = eating((story, who, atMs) => {
    story.add(who, "pain", atMs + (story.chance(0.5) ? story.between(1, 2) : story.between(8, 9)) * HOUR);
  });
  const kernel = createKernel(learnFrom(modelOf(), rows).outcomes[0].kernels[0].kernel);
  expect(Math.min(kernel.at(1.5 * HOUR), kernel.at(8.5 * HOUR))).toBeGreaterThan(0.5);
  expect(Math.max(kernel.at(5 * HOUR), kernel.at(11 * HOUR))).toBeLessThan(0.05);
  expect(kernel.at(5 * HOUR)).toBeGreaterThan(0);
});

test.each([
  ["one sharp lag in a long window", "14d", DAY],
  ["a lag of exactly `within`", "1d", DAY],
])("%s is found", (_, within, lagMs) => {
  const { rows } = eating((story, who, atMs) => story.chance(0.3) && story.add(who, "pain", atMs + lagMs));
  const learned = learnFrom(modelOf({}, within), rows);
  expect(linkOf(learned, "milk").significant).toBe(true);
  expect(linkOf(learned, "milk").lagMs / lagMs).toBeCloseTo(1, 1);
  expect(createKernel(learned.outcomes[0].kernels[0].kernel).at(lagMs)).toBe(1);
});

test.each(["12h", "1d", "3d"])("a diary with dates and no times can be learned from, within %s", (within) => {
  const story = new Story();
  for (let day = 0; day < 300; day++) {
    const food = story.chance(0.3) ? "milk" : "rice";
    story.add("me", "meal", day * DAY, [food]);
    if (story.chance(food === "milk" ? 0.8 : 0.1)) story.add("me", "pain", day * DAY);
  }
  const learned = learnFrom(modelOf({}, within), story.rows);
  expect(edgesOf(learned)).toEqual(["milk>pain"]);
  expect(createKernel(learned.outcomes[0].kernels[0].kernel).at(0)).toBe(1);
});

test("a strength is for a weight of 1, and leaves out what the rules add", () => {
  const large = { features: ["milk", "large"], weight: 2 };
  const { rows } = eating(
    (story, who, atMs, at) => story.chance(at % 2 ? 0.9 : 0.15) && story.add(who, "pain", atMs + 2 * HOUR),
    (at) => (at % 2 ? large : {}),
  );
  const learned = learnFrom(modelOf({ rules: [{ feature: "large", multiply: 3 }] }), rows);
  expect(edgesOf(learned)).toEqual(["milk>pain"]);
  expect(linkOf(learned, "milk").strength).toBeCloseTo(0.15, 1.5);
});

test.each([1e-12, 1e100])("weights of %d change no verdict", (weight) => {
  const { rows } = eating(
    (story, who, atMs) => story.chance(0.5) && story.add(who, "pain", atMs + 2 * HOUR),
    (at) => ({ weight: at === 0 ? -1 : weight }),
  );
  expect(linkOf(learnFrom(modelOf(), rows), "milk")).toMatchObject({ significant: true, exposures: 354 });
});

/** Deploys of the database break the two services that depend on it. Those of the website break nothing. */
function outages() {
  const story = new Story();
  for (const service of ["db", "web"]) {
    for (const atMs of story.moments(80, 100)) {
      story.add(service, "deploy", atMs, [service]);
      for (const user of service === "db" ? ["api", "jobs"] : []) {
        if (story.chance(0.3))
          story.add(user, "down", atMs + story.between(5, 20) * MINUTE, [], { uses: ["db", "web"] });
      }
    }
  }
  return story.rows;
}
const outageModel = (scope) => ({
  input: { attrs: ["uses"] },
  outcomes: { down: { causes: { deploy: { kernel: "uniform", within: "2h" } }, scope } },
});

test.each([
  ["entity", undefined],
  ["all", { exposures: 80, strength: expect.closeTo(0.6, 0.7) }],
  // Each deploy is an exposure of the database itself and of the two that use it.
  [{ related: "uses" }, { exposures: 240, strength: expect.closeTo(0.2, 1) }],
])("scope %j decides whose events count, on any number of shards", (scope, link) => {
  const learned = learnFrom(outageModel(scope), outages(), 3);
  expect(edgesOf(learned)).toEqual(link ? ["db>down"] : []);
  if (link) expect(linkOf(learned, "db")).toMatchObject(link);
  expect(learned).toEqual(learnFrom(outageModel(scope), outages(), 1));
});

test("the answer is the same to the last digit on 1, 2 and 5 shards", () => {
  const rows = seededDiary({ seed: 1, people: 12, days: 30, foods: 30 }).rows.map((row, at) => ({
    ...row,
    weight: 0.1 + (at % 7) / 3,
  }));
  const learned = learnFrom(diaryModel, rows, 1);
  expect(edgesOf(learned)).not.toEqual([]);
  for (const count of [2, 5]) expect(learnFrom(diaryModel, rows, count)).toEqual(learned);
});

test("events that arrive during a fit do not disturb it", async () => {
  const { rows } = seededDiary({ seed: 1, people: 4, days: 40, foods: 30 });
  const shards = new Shards(diaryModel, rows, 2);
  const expected = shards.learn();
  const learned = await learn(shards.model, async (args) => {
    if (args.round > 0) shards.add([{ entity: "person-0", type: "bloating", time: T0 - 350 * DAY }]);
    return shards.ask(args);
  });
  expect(learned).toEqual(expected);
});

test("a long round is cut into steps, and a step that is sent twice does no harm", () => {
  const shards = new Shards(diaryModel, seededDiary({ seed: 1, people: 40, foods: 20 }).rows, 2);
  let rounds = 0;
  const expected = shards.learn({ onProgress: () => rounds++ });
  expect(shards.steps).toBeGreaterThan(rounds + 1);
  const once = shards.ask;
  shards.ask = (args) => once(args) && once(args);
  expect(shards.learn()).toEqual(expected);
});

test("progress only rises, and ends at 1", () => {
  const reported = [];
  new Shards(outageModel("all"), outages()).learn({ onProgress: (done) => reported.push(done) });
  expect(reported).toEqual(reported.toSorted((a, b) => a - b));
  expect(new Set(reported).size).toBeGreaterThan(20);
  expect(reported.at(-1)).toBe(1);
});

test("a fit that another overtakes says so", async () => {
  const shards = new Shards(outageModel("all"), outages());
  const first = learn(shards.model, async (args) => shards.ask(args), { run: "first" });
  const second = learn(shards.model, async (args) => shards.ask(args), { run: "second" });
  await expect(first).rejects.toMatchObject({ code: "learning_interrupted" });
  expect(edgesOf(await second)).toEqual(["db>down"]);
});

test("names such as __proto__ are ordinary types and features", () => {
  const story = eating(
    (story, who, atMs) => story.chance(0.5) && story.add(who, "constructor", atMs + HOUR),
    () => ({ type: "__proto__", features: ["__proto__"] }),
  );
  const model = { outcomes: { "*": { causes: { "*": { kernel: "uniform", within: "4h" } } } } };
  expect(edgesOf(learnFrom(model, story.rows))).toEqual(["__proto__>constructor"]);
});

test("after an engine learns, `why` gives shares, and says when nothing explains an outcome", () => {
  const story = eating((story, who, atMs) => story.chance(0.7) && story.add(who, "pain", atMs + 2 * HOUR));
  story.add("p0", "meal", 310 * DAY, ["milk"]);
  const engine = createEngine({ ...modelOf(), storage: { keep: "400d" } });
  engine.add(story.rows, T0 + 311 * DAY);
  engine.learn();
  const why = (afterMs) => engine.why({ outcome: "pain", entities: ["p0"], at: T0 + 310 * DAY + afterMs });
  expect(why(2 * HOUR).causes[0].share).toBeGreaterThan(0.95);
  expect(why(20 * HOUR)).toMatchObject({ causes: [], unexplained: 1 });
});

test.each([
  [3, []],
  [10, [expect.stringContaining('The lag of "milk" is over half of "within"')]],
  [40, [expect.stringContaining("no link stands out from chance within 12h")]],
])("a note points to `within` when a lag of %i hours may be cut off by it, and only then", (hours, notes) => {
  const story = eating((story, who, atMs) => story.chance(0.5) && story.add(who, "pain", atMs + hours * HOUR));
  expect(learnFrom(modelOf(), story.rows).notes.slice(1)).toEqual(notes);
});

test("a model with no outcomes is refused, and an empty history is not enough evidence", () => {
  expect(() => createEngine({ scores: { s: { halfLife: "1h" } } }).learn()).toThrow("no `outcomes`");
  expect(createEngine(modelOf()).learn().notes.join()).toContain("not enough evidence");
});

test("more links than can be fitted at once are refused before any fitting", () => {
  const story = new Story();
  for (let type = 0; type < 450; type++) for (const atMs of story.moments(5, 9)) story.add("d", `t${type}`, atMs);
  const shards = new Shards(
    { outcomes: { "*": { causes: { "*": { kernel: "uniform", within: "1h" } } } } },
    story.rows,
  );
  expect(() => shards.learn()).toThrow("too many links");
  expect(shards.steps).toBeLessThan(5);
});
