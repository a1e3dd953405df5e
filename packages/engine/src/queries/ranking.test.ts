import { seededRandom } from "@ebbline/testkit/random";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { HOUR, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { parseModel } from "../model/parse-model.ts";
import { BatchMapper, completed, queries, Shard, tableOfRows } from "../shard.ts";

const MODEL = {
  input: { attrs: ["topic"] },
  scores: { fast: { halfLife: "1h", groupBy: "topic" }, slow: { halfLife: "1d" } },
  flags: { hot: { score: "fast", atLeast: 0.5 } },
};
const NOW = T0 + 10 * HOUR;

/** Few distinct times and weights, so that many entities tie. */
function rowsOf(seed, count, entities) {
  const random = seededRandom(seed);
  const pick = (choices) => Math.floor(random() * choices);
  return Array.from({ length: count }, () => ({
    entity: `e${pick(entities)}`,
    time: T0 + pick(10) * HOUR,
    weight: [1, 1, 2, 5, -2][pick(5)],
    topic: `t${pick(4)}`,
  }));
}

function everyPage(fetch, list) {
  const items = [];
  for (let after = ""; after !== null; ) {
    const page = fetch(after || undefined);
    items.push(...page[list]);
    after = page.next;
  }
  return items;
}

test("pages of a ranking, a group or a trend are those of sorting every entity", () => {
  const options = fc.record(
    { group: fc.constant("t1"), over: fc.constant("slow"), min: fc.constant(0.1) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 5, max: 200 }), options, (seed, k, { group, over, min = 0 }) => {
      const rows = rowsOf(seed, 900, 500);
      const engine = createEngine(MODEL);
      for (let from = 0; from < rows.length; from += 300) engine.add(rows.slice(from, from + 300), NOW);
      const expected = [...new Set(rows.map((row) => row.entity))]
        .map((entity) => ({ ...engine.entity(entity), own: rows.filter((row) => row.entity === entity) }))
        .filter(({ own }) => group === undefined || own.toSorted((a, b) => a.time - b.time).at(-1).topic === group)
        .filter(({ scores }) => scores.fast > 0 && scores.fast >= min && (!over || scores.slow > 0))
        .map(({ entity, scores }) => ({ entity, rank: over ? (24 * scores.fast) / scores.slow : scores.fast }));
      const found = everyPage((after) => engine.top("fast", { k, group, over, min, after }), "top");
      const ranks = new Map(expected.map(({ entity, rank }) => [entity, rank]));
      const rankOf = (item) => item.trend ?? item.score;
      expect(found.map(({ entity }) => entity).sort()).toEqual([...ranks.keys()].sort());
      for (const item of found) expect(rankOf(item) / ranks.get(item.entity)).toBeCloseTo(1, 10);
      expect(found).toEqual(found.toSorted((a, b) => rankOf(b) - rankOf(a) || (a.entity < b.entity ? -1 : 1)));
    }),
    { numRuns: 30 },
  );
});

test("pages fit together although scores fall between them", () => {
  const engine = createEngine(MODEL);
  engine.add(rowsOf(1, 300, 200), NOW);
  const whole = engine.top("slow", { k: 200 }).top.map(({ entity }) => entity);
  let nowMs = NOW;
  const paged = everyPage((after) => {
    const page = engine.top("slow", { k: 7, after });
    nowMs += HOUR;
    engine.advance(nowMs);
    return page;
  }, "top");
  expect(paged.map(({ entity }) => entity)).toEqual(whole);
});

function loadedShard(rows) {
  const model = parseModel(MODEL);
  const shard = new Shard(model);
  completed(shard.apply({ kind: "events", batch: new BatchMapper(model).map(tableOfRows(rows)).batch, atMs: NOW }, 1));
  return { shard, ask: (name, args) => queries[name].merge([queries[name].partial(shard, args, NOW)], args) };
}

test("a ranking looks at few rows, and a group's at none of the other groups", () => {
  const random = seededRandom(2);
  const rows = Array.from({ length: 50_000 }, (_, at) => ({
    entity: `e${at}`,
    time: T0,
    weight: random(),
    topic: at < 20 ? "rare" : "usual",
  }));
  const { shard, ask } = loadedShard(rows);
  const looks = vi.spyOn(shard.viewer, "stored");
  expect(ask("top", { k: 10 }).top).toHaveLength(10);
  expect(looks.mock.calls.length).toBeLessThan(2000);
  looks.mockClear();
  expect(ask("top", { k: 100, group: "rare" }).top).toHaveLength(20);
  expect(looks.mock.calls.length).toBeLessThanOrEqual(40);
});

test("flags, groups and ids are listed whole, page by page", () => {
  const rows = rowsOf(3, 600, 300);
  const { ask } = loadedShard(rows);
  const states = ask("entities", { entities: [...new Set(rows.map((row) => row.entity))].sort() });
  const raised = states.filter(({ flags }) => flags.hot.raised).map(({ entity }) => entity);
  expect(raised.length).toBeGreaterThan(20);
  expect(
    everyPage((after) => ask("flag", { name: "hot", k: 7, after }), "entities").map(({ entity }) => entity),
  ).toEqual(raised);
  expect(everyPage((after) => ask("search", { text: "E1", k: 7, after }), "entities")).toEqual(
    states.map(({ entity }) => entity).filter((id) => id.startsWith("e1")),
  );
  expect(everyPage((after) => ask("groups", { k: 1, after }), "groups")).toEqual(
    ["t0", "t1", "t2", "t3"].map((group) => ({
      group,
      entities: states.filter(({ attrs, scores }) => attrs.topic === group && scores.fast > 0).length,
    })),
  );
  expect(() => ask("top", { after: "nonsense" })).toThrow(/not a cursor/);
  expect(() => ask("top", { k: 10_001 })).toThrow(/1 to 10000/);
});

test("a forecast ranks each entity in the group that it will be in by then", () => {
  const move = fc.tuple(fc.nat(5), fc.constantFrom("x", "y"), fc.constantFrom(undefined, "1h", "3h"));
  fc.assert(
    fc.property(fc.array(move), fc.constantFrom(HOUR, HOUR + 1, 4 * HOUR), (moves, aheadMs) => {
      const engine = createEngine(MODEL);
      for (let id = 0; id < 6; id++) engine.add({ entity: `e${id}`, weight: 1 + id, topic: "xy"[id % 2] }, T0);
      for (const [id, topic, lasts] of moves) engine.setAttrs(`e${id}`, { topic }, T0, { for: lasts });
      const rankings = (at) => ["x", "y"].map((group) => engine.top("fast", { group, at }).top);
      const forecast = rankings(T0 + aheadMs);
      engine.advance(T0 + aheadMs);
      expect(forecast).toEqual(rankings(undefined));
    }),
  );
});

test("a group can lie inside an attribute", () => {
  const engine = createEngine({ input: { attrs: ["user"] }, scores: { s: { halfLife: "1h", groupBy: "user.tier" } } });
  engine.add({ entity: "a", user: { tier: "gold" } }, T0);
  engine.add({ entity: "b", user: { tier: "free" } }, T0);
  expect(engine.top("s", { group: "gold" }).top).toEqual([{ entity: "a", score: 1 }]);
});
