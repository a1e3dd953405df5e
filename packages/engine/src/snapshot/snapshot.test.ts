import { expect, test } from "vitest";
import { brief, HOUR, levelModel, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";

const model = levelModel("1h", { atLeast: 1 });

function snapshotOfOne() {
  const engine = createEngine(model);
  engine.add({ entity: "a", weight: 4 }, T0);
  engine.setAttrs("a", { tier: "gold" }, T0);
  return engine.snapshot();
}

test("a restored engine has the same entities, and its timers go on", () => {
  const engine = createEngine(model, { snapshot: snapshotOfOne() });
  expect(engine.entity("a")).toMatchObject({ scores: { s: 4 }, attrs: { tier: "gold" } });
  expect(brief(engine.advance(T0 + 3 * HOUR))).toEqual([["cleared", "f", 2 * HOUR]]);
});

test("stored numbers are never read under another decay rate", () => {
  expect(() => createEngine(levelModel("2h", { atLeast: 1 }), { snapshot: snapshotOfOne() })).toThrow(/another model/);
});

test("a newer format, and bytes cut short, are refused", () => {
  const snapshot = snapshotOfOne();
  expect(() => createEngine(model, { snapshot: snapshot.subarray(0, 5000) })).toThrow(/not the length/);
  snapshot[0] = 2;
  expect(() => createEngine(model, { snapshot })).toThrow(/format 2.*Upgrade/);
});
