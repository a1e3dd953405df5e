import fc from "fast-check";
import { T0 } from "../engine.fixture.ts";

// Everything here takes milliseconds, so that an oracle can look at each one.

export const SCORES = { fast: { halfLifeMs: 4 }, slow: { halfLifeMs: 25, where: "major" } };

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

export const conditions = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    fc.record({
      score: fc.constantFrom("fast", "slow"),
      atLeast: fc.constantFrom(1, 2, 3.5),
      clearBelow: optional(fc.constantFrom(0.25, 0.9)),
    }),
    fc.record({
      withinMs: fc.integer({ min: 1, max: 40 }),
      where: optional(fc.constant("major")),
      count: fc.integer({ min: 1, max: 4 }),
      distinct: optional(fc.constant("card")),
    }),
    fc.constant({ is: "muted" }),
    fc.record({ any: fc.array(tie("condition"), { minLength: 1, maxLength: 3 }) }),
    fc.record({ all: fc.array(tie("condition"), { minLength: 1, maxLength: 3 }) }),
    fc.record({ not: tie("condition") }),
  ),
})).condition;

export const flags = fc
  .tuple(conditions, optional(fc.integer({ min: 1, max: 12 })), optional(fc.integer({ min: 1, max: 20 })))
  .map(([condition, forMs, cooldownMs]) => ({ ...condition, forMs, cooldownMs }));

export const events = fc.record(
  {
    entity: fc.constantFrom("a", "b", "c"),
    time: fc.integer({ min: T0, max: T0 + 80 }),
    weight: fc.constantFrom(1, 1, 2, 0.5, 4, -1.5),
    major: fc.boolean(),
    card: fc.constantFrom("p", "q", "r", "s", "t"),
    muted: fc.boolean(),
  },
  { requiredKeys: ["entity", "time", "weight", "major"] },
);

/** The oracle's terms as a model's: `withinMs: 5` becomes `within: "5ms"`. */
function written(value) {
  if (Array.isArray(value)) return value.map(written);
  if (typeof value !== "object") return value;
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(
    given.map(([key, item]) => (key.endsWith("Ms") ? [key.slice(0, -2), `${item}ms`] : [key, written(item)])),
  );
}

export const modelOf = (flagList, input = {}) => ({
  input: { attrs: ["muted"], ...input },
  scores: written(SCORES),
  flags: Object.fromEntries(flagList.map((flag, index) => [`f${index}`, written(flag)])),
});

const inTimeOrder = (list) => list.toSorted((a, b) => a.time - b.time);

/** Lists of the events that share an instant. */
export const instantsOf = (list) =>
  [...new Set(inTimeOrder(list).map(({ time }) => time))].map((time) => list.filter((event) => event.time === time));
