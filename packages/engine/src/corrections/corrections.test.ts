import { naiveHolds, naiveScore, naiveTransitions } from "@ebbline/testkit/naive-rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { brief, DAY, HOUR, healthModel, levelModel, SECOND, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";
import { events, flags, modelOf, SCORES } from "../rules/generated.fixture.ts";

const withIds = (model) => ({ ...model, input: { id: "id" } });

test("a repeat counts once, for each entity", () => {
  const engine = createEngine(withIds(levelModel("1h", { atLeast: 5 })));
  const rows = [
    { entity: "a", id: 1 },
    { entity: "b", id: 1 },
    { entity: "a", id: 1 },
    { entity: "a" },
    { entity: "a" },
  ];
  engine.add(rows, T0);
  engine.add(rows.slice(0, 2), T0);
  expect(engine.top("s").top).toEqual([
    { entity: "a", score: 3 },
    { entity: "b", score: 1 },
  ]);
});

test.each([
  ["corrected to one hour", (engine) => engine.add({ entity: "a", id: "x", time: T0, hours: 1 }, T0 + 40 * DAY)],
  ["retracted", (engine) => engine.retract("x", T0 + 40 * DAY)],
])("a major incident that is %s clears the long flag at the clock", (_, amend) => {
  const engine = createEngine(withIds(healthModel));
  engine.add({ entity: "a", id: "x", time: T0, hours: 3 }, T0);
  engine.advance(T0 + 40 * DAY);
  expect(brief(amend(engine))).toEqual([["cleared", "long", 40 * DAY]]);
});

test("retracting an event 1e30 times the rest leaves the rest exact", () => {
  const engine = createEngine(withIds(levelModel("1h", { atLeast: 5 })));
  engine.add(
    [
      { entity: "a", id: "small" },
      { entity: "a", id: "huge", weight: 1e30 },
    ],
    T0,
  );
  engine.retract("huge", T0 + HOUR);
  expect(engine.entity("a").scores.s).toBeCloseTo(0.5, 15);
});

test("a reset outlasts a later recomputation", () => {
  const engine = createEngine({ input: { id: "id" }, scores: { s: { halfLife: "1h" }, t: { halfLife: "1h" } } });
  engine.add({ entity: "a", id: 1, weight: 8 }, T0);
  engine.reset("a", T0, "s");
  engine.add(
    [
      { entity: "a", id: 2 },
      { entity: "a", id: 3 },
    ],
    T0,
  );
  engine.retract("3", T0);
  expect(engine.entity("a").scores).toEqual({ s: 1, t: 9 });
});

test("old ids are let go, while a level that they reached stays reached", () => {
  const engine = createEngine(withIds(levelModel("1s", { atLeast: 10, clearBelow: 0.5 })));
  const sizes = [];
  for (let second = 0; second < 2000; second++) {
    engine.add({ entity: "a", id: second, weight: second === 0 ? 10 : 1 }, T0 + second * SECOND);
    if (second % 500 === 499) sizes.push(engine.snapshot().length);
  }
  expect(sizes[3]).toBeLessThan(1.05 * sizes[0]);
  engine.add({ entity: "a", id: "extra" }, T0 + 1999 * SECOND);
  expect(engine.retract("extra", T0 + 1999 * SECOND)).toEqual([]);
  expect(engine.entity("a")).toMatchObject({ scores: { s: expect.closeTo(2, 12) }, flags: { f: { raised: true } } });
});

test("after corrections and retractions, the present is that of the surviving events", () => {
  const id = fc.constantFrom("1", "2", "3", "4", "5", "6");
  const row = fc.tuple(events, id).map(([{ muted, ...event }, id]) => ({ ...event, id }));
  const step = fc.oneof({ weight: 4, arbitrary: fc.array(row, { maxLength: 4 }) }, { weight: 1, arbitrary: id });
  const NOW = T0 + 80;
  fc.assert(
    fc.property(
      flags.filter((flag) => !JSON.stringify(flag).includes("muted")),
      fc.array(step, { maxLength: 10, size: "max" }),
      (generated, steps) => {
        const flag = { ...generated, cooldownMs: undefined };
        const model = modelOf([flag], { id: "id" });
        let engine = createEngine(model);
        const surviving = new Map();
        // The last two steps have every entity recomputed, and judged at the clock.
        for (const step of [...steps, ["a", "b", "c"].map((entity) => ({ entity, id: "last", time: NOW })), "last"]) {
          if (typeof step === "string") {
            engine.retract(step, NOW);
            for (const [key, event] of surviving) if (event.id === step) surviving.delete(key);
          } else {
            engine.add(step, NOW);
            for (const event of step) surviving.set(event.entity + event.id, event);
          }
          if (step === steps[4]) engine = createEngine(model, { snapshot: engine.snapshot() });
        }
        for (const entity of ["a", "b", "c"]) {
          const own = [...surviving.values()].filter((event) => event.entity === entity);
          const state = engine.entity(entity);
          expect(state !== undefined).toBe(own.length > 0);
          if (!state) continue;
          for (const name of ["fast", "slow"])
            expect(state.scores[name]).toBeCloseTo(naiveScore(SCORES[name], own, NOW), 12);
          const last = naiveTransitions(flag, SCORES, own, NOW).at(-1);
          const raised = naiveHolds(flag, SCORES, own, NOW) && (last?.[0] === "raised" || last?.[1] === NOW);
          if (last?.[1] !== NOW || !flag.forMs) expect(state.flags.f0.raised).toBe(raised);
        }
      },
    ),
    { numRuns: 200 },
  );
});
