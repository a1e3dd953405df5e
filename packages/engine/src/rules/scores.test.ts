import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";

const scored = (decay) => createEngine({ scores: { s: decay } });
const scoreOf = (engine, id, at) => engine.entity(id, { at })?.scores.s;

test("a window leaves a tenth, and two windows a hundredth", () => {
  const engine = scored({ window: "30d" });
  engine.add({ entity: "a" }, T0);
  expect(scoreOf(engine, "a", T0 + 9.031 * DAY)).toBeCloseTo(0.5, 4);
  expect(scoreOf(engine, "a", T0 + 30 * DAY)).toBeCloseTo(0.1, 12);
  expect(scoreOf(engine, "a", T0 + 60 * DAY)).toBeCloseTo(0.01, 12);
});

test("a late event counts as if it had come in order", () => {
  const engine = scored({ window: "30d" });
  engine.add({ entity: "a" }, T0 + 30 * DAY);
  engine.add({ entity: "a", time: T0 }, T0 + 30 * DAY);
  expect(scoreOf(engine, "a")).toBeCloseTo(1.1, 12);
});

test("an uneven series gives its exponentially weighted sums", () => {
  const engine = scored({ halfLife: "1s" });
  const sums = [0, 1, 2, 5, 6].map((second, index) => {
    engine.add({ entity: "a", weight: index + 1 }, T0 + second * SECOND);
    return scoreOf(engine, "a");
  });
  expect(sums).toEqual([1, 2.5, 4.25, 4.53125, 7.265625].map((sum) => expect.closeTo(sum, 12)));
});

test("a day of one-minute half-lives overflows nothing", () => {
  const engine = scored({ halfLife: "1m" });
  engine.add({ entity: "a" }, T0);
  engine.add([{ entity: "b" }, { entity: "c", weight: 2 }], T0 + DAY);
  expect(engine.top("s").top).toEqual([
    { entity: "c", score: 2 },
    { entity: "b", score: 1 },
  ]);
});

test("weights that differ in the ninth digit are ranked by size, however fast they decay", () => {
  const engine = scored({ halfLife: "1s" });
  const others = Array.from({ length: 2000 }, (_, index) => ({ entity: `a${index}` }));
  engine.add([...others, { entity: "z", weight: 1.000000001 }], T0);
  for (const at of [T0, T0 + 20 * SECOND]) {
    expect(engine.top("s", { k: 2, at }).top.map(({ entity }) => entity)).toEqual(["z", "a0"]);
  }
});

test("a fast score beside a slow one falls to 0, not NaN", () => {
  const engine = createEngine({ scores: { s: { halfLife: "1s" }, slow: { window: "30d" } } });
  engine.add({ entity: "a" }, T0);
  engine.advance(T0 + DAY);
  expect(scoreOf(engine, "a")).toBe(0);
  expect(engine.top("s").top).toEqual([]);
  expect(engine.top("s", { over: "slow" }).top).toEqual([]);
});

test("tiny weights are ranked like any others", () => {
  const engine = scored({ halfLife: "1h" });
  engine.add(
    [
      { entity: "a", weight: 1e-12 },
      { entity: "b", weight: 3e-12 },
    ],
    T0,
  );
  engine.advance(T0 + HOUR);
  expect(engine.top("s").top.map(({ entity }) => entity)).toEqual(["b", "a"]);
});

test("a score that goes negative leaves the ranking, and returns", () => {
  const engine = scored({ halfLife: "1h" });
  const seen = [1, -5, 10].map((weight) => {
    engine.add({ entity: "a", weight }, T0);
    return [scoreOf(engine, "a"), engine.top("s").top.length];
  });
  expect(seen).toEqual([
    [1, 1],
    [-4, 0],
    [6, 1],
  ]);
});

test("an event a year ahead is refused, and the clock does not move", () => {
  const engine = scored({ halfLife: "1h" });
  engine.add({ entity: "a" }, T0);
  expect(() => engine.add({ entity: "a", time: T0 + 365 * DAY }, T0 + HOUR)).toThrow(/time/);
  expect(scoreOf(engine, "a")).toBe(1);
});

test("an event a little ahead happens now", () => {
  const engine = scored({ halfLife: "1m" });
  engine.add({ entity: "a", time: T0 + 4 * MINUTE }, T0);
  expect(scoreOf(engine, "a", T0 + MINUTE)).toBeCloseTo(0.5, 12);
});

test.each([Number.NaN, Infinity, 1e200])("a last row that weighs %d refuses the whole batch", (weight) => {
  const engine = scored({ halfLife: "1h" });
  expect(() => engine.add([{ entity: "a" }, { entity: "b", weight }], T0)).toThrow(/row 2.*weight/is);
  expect(engine.entity("a")).toBeUndefined();
});

test("odd ids are kept exactly, and apart", () => {
  const ids = ["__proto__", "a/b", "007", "7", "é", "e\u0301", "1234567890123456789", "x".repeat(1024)];
  const engine = scored({ halfLife: "1h" });
  engine.add(
    ids.map((entity, index) => ({ entity, weight: 100 - index })),
    T0,
  );
  expect(engine.top("s").top.map(({ entity }) => entity)).toEqual(ids);
  expect(ids.map((id) => scoreOf(engine, id))).toEqual(ids.map((_, index) => 100 - index));
});

test("one-off ids are forgotten and their memory reused, while one under a long window stays", () => {
  const engine = createEngine({
    scores: { s: { halfLife: "1s" } },
    flags: { kept: { within: "365d", where: "keep" } },
  });
  engine.add({ entity: "kept", keep: true }, T0);
  const sizes = Array.from({ length: 12 }, (_, hour) => {
    engine.add(
      Array.from({ length: 10_000 }, (_, id) => ({ entity: `${hour}-${id}` })),
      T0 + hour * HOUR,
    );
    return engine.snapshot().length;
  });
  expect(engine.entity("0-1")).toBeUndefined();
  expect(engine.entity("kept")?.flags.kept.raised).toBe(true);
  expect(sizes[11]).toBeLessThan(1.6 * sizes[0]);
});

test("a time just before the last change means now, and an earlier one is refused", () => {
  const engine = scored({ halfLife: "1h" });
  engine.add({ entity: "a" }, T0);
  expect(scoreOf(engine, "a", T0 - 50)).toBe(1);
  expect(() => engine.entity("a", { at: T0 - MINUTE })).toThrow(/changed since/);
  expect(() => engine.top("s", { at: T0 - MINUTE })).toThrow(/changed since/);
  expect(() => engine.top("z")).toThrow('no score "z". Did you mean "s"?');
});
