import { expect, test } from "vitest";
import { createEngine } from "./engine.ts";

const nowMs = Date.UTC(2027, 0);
const newEngine = () =>
  createEngine({
    input: { id: "order" },
    scores: { hot: { halfLife: "1h" } },
    outcomes: { down: { causes: { deploy: { kernel: "uniform", within: "1h" } } } },
  });

test("an id that was a number in its row may be a number in a call", () => {
  const engine = newEngine();
  engine.add(
    [1, 2].map((order) => ({ entity: 7, order })),
    nowMs,
  );
  engine.retract(1, nowMs);
  engine.setAttrs(7, { tier: "gold" }, nowMs);
  expect(engine.entity(7)).toMatchObject({ entity: "7", scores: { hot: 1 }, attrs: { tier: "gold" } });
  engine.delete(7n, nowMs);
  expect(engine.entity("7")).toBeUndefined();
  expect(() => engine.entity(undefined as never)).toThrow("An id is text or a number");
});

test("rows may come from any iterable", () => {
  const engine = newEngine();
  engine.add(new Set([{ entity: "a" }, { entity: "a" }]), nowMs);
  expect(engine.top("hot").top).toEqual([{ entity: "a", score: 2 }]);
});

test("a misspelt option is refused, not ignored", () => {
  expect(() => newEngine().why({ outcome: "down", entity: "a" } as never)).toThrow('Did you mean "entities"?');
  expect(() => newEngine().top("hot", 3 as never)).toThrow("top takes its options in an object");
});
