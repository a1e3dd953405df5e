import { createKernel } from "@ebbline/core";
import { exhaustiveWhy } from "@ebbline/testkit/exhaustive-why";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { diaryModel, meal, Shards } from "./shards.fixture.ts";

const outcome = "bloating";
const whose = ({ causes }) => causes.map((cause) => cause.entity);

test("the answer is the exhaustive scan's on 1, 2 and 3 shards, before and after a restart", () => {
  const feature = fc.constantFrom("a", "b", "c", "__proto__");
  const entity = fc.constantFrom("ann", "bob", "cy", "é", "007", "7");
  const row = fc.record({
    entity,
    type: fc.constantFrom("meal", "pill", outcome),
    time: fc.nat(24).map((step) => T0 - step * 10 * MINUTE),
    weight: fc.constantFrom(1, 1, 2.5, -1),
    features: fc.array(feature, { maxLength: 3 }),
  });
  const kernel = fc.constantFrom(
    { kernel: "exponential", halfLife: "30m", within: "3h" },
    { kernel: "lognormal", peak: "1h", spread: 0.5, within: "4h" },
    { kernel: "uniform", from: "10m", within: "2h" },
    { kernel: "histogram", edges: ["0s", "20m", "1h", "3h"], heights: [2, 0, 3] },
  );
  const definition = fc.record({
    causes: fc.dictionary(fc.constantFrom("meal", "*"), kernel, { minKeys: 1 }),
    links: fc.constant({ a: 0.4, b: 0.1, c: 0.2 }),
    rules: fc.array(fc.record({ feature, multiply: fc.constantFrom(0, 0.5, 1.5) }), { maxLength: 2 }),
    background: fc.constant({ every: "2h" }),
  });
  const query = fc.record(
    { k: fc.constantFrom(1, 5, 200), entities: fc.array(entity, { minLength: 1, maxLength: 3 }), feature },
    { requiredKeys: ["k"] },
  );
  const rows = fc.array(row, { minLength: 40, maxLength: 200, size: "max" });
  fc.assert(
    fc.property(definition, rows, fc.array(query, { minLength: 6 }), (given, added, queries) => {
      const model = diaryModel(given, { storage: { segment: "1h" } });
      const hosts = [1, 2, 3].map((count) =>
        new Shards(model, count).add(...added.slice(0, 20)).add(...added.slice(20)),
      );
      hosts.push(hosts[2].restartedOn(2));
      const kernels = new Map(
        hosts[0].shards[0].model.outcomes[0].causes.map((cause) => [cause.type, createKernel(cause.kernel)]),
      );
      const oracle = {
        kernel: (type, lagMs) =>
          type === outcome && lagMs === 0 ? 0 : ((kernels.get(type) ?? kernels.get("*"))?.at(lagMs) ?? 0),
        strength: (name) => (Object.hasOwn(given.links, name) ? given.links[name] : 0.05),
        rules: given.rules,
      };
      const events = added.map((each) => ({ ...each, timeMs: each.time }));
      for (const asked of queries) {
        const [first, ...others] = hosts.map((host) => host.why({ outcome, ...asked }));
        const expected = exhaustiveWhy(events, oracle, { ...asked, atMs: T0 });
        expect(first.causes.map((cause) => [cause.entity, cause.type, Date.parse(cause.time), cause.score])).toEqual(
          expected.map(({ event, score }) => [event.entity, event.type, event.timeMs, score]),
        );
        for (const other of others) expect(other).toEqual(first);
      }
    }),
    { numRuns: 30 },
  );
});

test("an explained answer has factors, links, fields, the plan and the kernels", () => {
  const engine = createEngine(diaryModel({ links: { dairy: 0.5, diary: 0.1 } }, { input: { show: ["dish"] } }));
  engine.add([meal("ann", HOUR, ["dairy", "oats"], { dish: "porridge", weight: 2 })], T0);
  expect(engine.why({ outcome, entities: ["ann"], explain: "segments" })).toMatchObject({
    causes: [
      {
        time: "2026-12-31T23:00:00.000Z",
        factors: { weight: 2, kernel: 1, link: 0.525, rule: 1 },
        links: [
          { feature: "dairy", strength: 0.5 },
          { feature: "oats", strength: 0.05 },
        ],
        fields: { dish: "porridge" },
      },
    ],
    plan: { segments: 1, scanned: 1, pruned: 0, shards: [{ scanned: 1 }], detail: [{ shard: 0, scanned: true }] },
    kernels: [{ type: "meal", kernel: { kernel: "uniform", withinMs: DAY } }],
    notes: ['The link "diary" names no feature seen. The nearest is "dairy".'],
  });
});

test("a link is unseen only if no shard has seen it", () => {
  const shards = new Shards(diaryModel({ links: { milk: 0.5, "food:egg": 0.5 } }), 3);
  shards.add(meal("ann", HOUR, ["food:milk"]), meal("bob", HOUR, ["food:egg"]), meal("cy", HOUR, ["mild"]));
  expect(shards.query("links", {}).notes).toEqual([
    'The link "milk" names no feature seen. The nearest is "food:milk".',
  ]);
});

test("a date in the context is read as the input's are", () => {
  const rules = [{ where: 'since == "2026-04-03"', multiply: 2 }];
  const engine = createEngine({
    input: { dateOrder: "dmy" },
    outcomes: { ache: { causes: { meal: { kernel: "uniform", within: "1h" } }, rules } },
  });
  engine.add({ entity: "a", type: "meal", features: ["milk"] }, 0);
  engine.advance(1000);
  const query = { outcome: "ache", entities: ["a"], explain: true, context: { since: "03/04/2026" } };
  expect(engine.why(query).causes[0].factors.rule).toBe(2);
});

test("a rule with `where` applies only in a context that meets it", () => {
  const shards = new Shards(diaryModel({ rules: [{ where: "stress > 5", multiply: 3 }] })).add(meal("ann", HOUR, []));
  const rule = (context) => shards.why({ outcome, context }).causes[0].factors.rule;
  expect([rule({ stress: 9 }), rule({ stress: 1 }), rule(undefined), rule({ stress: 7 })]).toEqual([3, 1, 1, 3]);
});

describe("scope", () => {
  const meals = ["api", "db", "cache", "mail"].map((entity, at) => meal(entity, (at + 1) * HOUR, []));
  const asked = { outcome, entities: ["api"] };

  test("is the entity's own events, or everyone's", () => {
    expect(whose(new Shards(diaryModel(), 3).add(...meals).why(asked))).toEqual(["api"]);
    expect(whose(new Shards(diaryModel({ scope: "all" }), 3).add(...meals).why(asked))).toHaveLength(4);
  });

  test("takes in related entities from other shards", () => {
    const shards = new Shards(diaryModel({ scope: { related: "uses" } }), 7).add(...meals);
    shards.apply({ kind: "setAttrs", entity: "api", attrs: { uses: ["cache", "db", "db", "unknown"] } });
    const answer = shards.why({ ...asked, explain: true });
    expect(whose(answer)).toEqual(["api", "db", "cache"]);
    expect(answer.plan.shards.length).toBeGreaterThan(1);
  });

  test("an outcome is not its own cause, though another entity's at that instant may be", () => {
    const model = { outcomes: { "*": { causes: { "*": { kernel: "uniform", within: "1h" } }, scope: "all" } } };
    const shards = new Shards(model).add({ entity: "api", type: "down" }, { entity: "db", type: "down" });
    expect(whose(shards.why({ outcome: "down", entities: ["api"] }))).toEqual(["db"]);
  });
});

test("shares weigh each cause, listed or not, against the background", () => {
  const shards = new Shards(diaryModel({ links: { a: 0.5, b: 0.25 }, background: { every: "4d" } }));
  const asked = { outcome, entities: ["ann"], k: 1 };
  expect(shards.why(asked)).toEqual({ causes: [], unexplained: 1 });
  // Outcomes a day: 0.5 and 0.25 from the meals, and 0.25 from the background.
  shards.add(meal("ann", HOUR, ["a"]), meal("ann", HOUR, ["b"]), meal("bob", HOUR, ["a"]));
  expect(shards.why(asked).causes[0].share).toBeCloseTo(0.5, 12);
  expect(shards.why(asked).unexplained).toBeCloseTo(0.25, 12);
  expect(shards.why({ ...asked, shares: false })).not.toHaveProperty("unexplained");
  expect(shards.why({ outcome })).not.toHaveProperty("unexplained");
});

test("bad questions are refused with advice", () => {
  const engine = createEngine(diaryModel());
  expect(() => engine.why({ outcome: "bloatng" })).toThrow('Did you mean "bloating"?');
  expect(() => engine.why({ outcome, k: 0 })).toThrow("whole number");
  expect(() => engine.why({ outcome, entities: "ann" })).toThrow("list of ids");
});
