import { expect, test } from "vitest";
import { brief, DAY, HOUR, healthModel, levelModel, MINUTE, SECOND, T0 } from "../engine.fixture.ts";
import { createEngine } from "../engine.ts";

/** Adds each row at its own time, then lets everything run out. */
function live(model, rows) {
  const engine = createEngine(model);
  const transitions = rows.flatMap(([afterMs, row]) => engine.add({ entity: "a", ...row }, T0 + afterMs));
  return brief([...transitions, ...engine.advance(T0 + 1000 * DAY)]);
}

test("a one-hour incident holds the short flag for 30 days, and the long one never", () => {
  expect(live(healthModel, [[0, { hours: 1 }]])).toEqual([
    ["raised", "short", 0],
    ["cleared", "short", 30 * DAY],
  ]);
});

test("a major incident holds the long flag for a year, however low its score", () => {
  const engine = createEngine(healthModel);
  engine.add({ entity: "a", hours: 3 }, T0);
  engine.advance(T0 + 334 * DAY);
  const { scores, flags } = engine.entity("a");
  expect(scores.long).toBeCloseTo(0.243, 3);
  expect(flags.long).toEqual({
    raised: true,
    since: "2027-01-01T00:00:00.000Z",
    until: "2028-01-01T00:00:00.000Z",
    conditions: [
      { condition: "an event within 365d where hours >= 3", holds: true },
      { condition: "long is at least 2", holds: false },
    ],
  });
  expect(engine.advance(T0 + 365 * DAY)).toEqual([]);
  expect(brief(engine.advance(engine.nextDueMs()))).toEqual([["cleared", "long", 365 * DAY]]);
});

test("minor incidents add up to the long flag, which clears when the score crosses back", () => {
  const long = live(
    healthModel,
    [0, 15, 30].map((day) => [day * DAY, { hours: 2 }]),
  ).filter(([, name]) => name === "long");
  expect(long.map(([kind, , ms]) => [kind, ms / DAY])).toEqual([
    ["raised", 15],
    ["cleared", expect.closeTo(160.72, 2)],
  ]);
});

test("an older major incident that arrives late does not shorten the window", () => {
  const transitions = live(healthModel, [
    [0, { hours: 3 }],
    [DAY, { hours: 3, time: T0 - 100 * DAY }],
  ]);
  expect(transitions.at(-1)).toEqual(["cleared", "long", 365 * DAY]);
});

test.each([
  ["exactly the threshold", [{ weight: 1 }]],
  ["parts that round to just under it", [{ weight: 0.7 }, { weight: 0.2 }, { weight: 0.1 }]],
  ["a dip within one instant", [{ weight: 1 }, { weight: -5 }, { weight: 10 }]],
])("%s raises once", (_, rows) => {
  const engine = createEngine(levelModel("1h", { atLeast: 1 }));
  expect(
    brief(
      engine.add(
        rows.map((row) => ({ entity: "a", ...row })),
        T0,
      ),
    ),
  ).toEqual([["raised", "f", 0]]);
});

test("network delay hides no raise", () => {
  const engine = createEngine(levelModel("1h", { atLeast: 1 }));
  expect(brief(engine.add({ entity: "a", time: T0 }, T0 + 50))).toEqual([
    ["raised", "f", 0],
    ["cleared", "f", 0],
  ]);
});

test("a late event is judged no earlier than what was already announced", () => {
  expect(
    live(levelModel("1s", { atLeast: 1 }), [
      [0, { weight: 2 }],
      [1500, { weight: 4, time: T0 + 500 }],
    ]),
  ).toEqual([
    ["raised", "f", 0],
    ["cleared", "f", 1000],
    ["raised", "f", 1001],
    ["cleared", "f", Math.floor(1000 * Math.log2(2 + 4 * Math.SQRT2))],
  ]);
});

test("a flag holds through the millisecond at which its score meets the threshold", () => {
  expect(live(levelModel("1s", { atLeast: 1 }), [[0, { weight: 2 }]])[1]).toEqual(["cleared", "f", 1000]);
});

test("a count raises at the fifth payment, which a score over the same window never reaches", () => {
  const model = {
    scores: { s: { window: "10m" } },
    flags: { count: { within: "10m", count: 5 }, score: { score: "s", atLeast: 5 } },
  };
  const payments = Array.from({ length: 60 }, (_, minute) => [minute * MINUTE, {}]);
  expect(live(model, payments)).toEqual([
    ["raised", "count", 4 * MINUTE],
    ["cleared", "count", 65 * MINUTE],
  ]);
});

test("the entity, the flag's list and the transitions agree on when it clears", () => {
  const engine = createEngine(levelModel("1h", { atLeast: 1 }));
  engine.add({ entity: "a", weight: 4 }, T0);
  const until = new Date(T0 + 2 * HOUR).toISOString();
  expect(engine.entity("a").flags.f.until).toBe(until);
  expect(engine.flag("f")).toEqual({
    count: 1,
    entities: [{ entity: "a", since: new Date(T0).toISOString(), until }],
    next: null,
  });
  expect(engine.advance(T0 + DAY).map(({ time }) => time)).toEqual([until]);
  expect(engine.flag("f").count).toBe(0);
});

test("clearBelow keeps a flag from flapping", () => {
  const rows = [[0, { weight: 1.2 }], ...[1, 2, 3, 4, 5].map((hour) => [hour * HOUR, { weight: 0.5 }])];
  const transitions = live(levelModel("1h", { atLeast: 1, clearBelow: 0.4 }), rows);
  expect(transitions.map(([kind, , ms]) => [kind, ms / HOUR])).toEqual([
    ["raised", 0],
    ["cleared", expect.closeTo(6.331, 3)],
  ]);
});

test("history sent as one batch is discounted, not piled up", () => {
  const engine = createEngine(levelModel("1m", { atLeast: 5 }));
  const rows = [0, 14, 30, 31, 34.5, 814].map((minute) => ({ entity: "a", time: T0 + minute * MINUTE }));
  expect(engine.add(rows, T0 + 814 * MINUTE)).toEqual([]);
});

test("`for` waits, and `cooldown` holds back the next raise", () => {
  const model = levelModel("1s", { atLeast: 1, for: "2s", cooldown: "1m" });
  const rows = [
    [0, { weight: 2 }],
    [10 * SECOND, { weight: 8 }],
    [30 * SECOND, { weight: 2 ** 50 }],
  ];
  expect(live(model, rows)).toEqual([
    ["raised", "f", 12_000],
    ["cleared", "f", 13_000],
    ["raised", "f", 73_001],
    ["cleared", "f", 80_000],
  ]);
});

test("deleting a flagged entity clears it once, and leaves no timer", () => {
  const engine = createEngine(levelModel("1h", { atLeast: 1 }));
  engine.add({ entity: "a", weight: 4 }, T0);
  expect(brief(engine.delete("a", T0 + 1))).toEqual([["cleared", "f", 1]]);
  expect(engine.entity("a")).toBeUndefined();
  expect(engine.advance(T0 + DAY)).toEqual([]);
});

test("a snooze clears a flag, which returns when it ends", () => {
  const engine = createEngine({ flags: { f: { all: [{ within: "1d" }, { not: { is: "snoozed" } }] } } });
  engine.add({ entity: "a" }, T0);
  expect(brief(engine.setAttrs("a", { snoozed: true }, T0 + 1, { for: "1h" }))).toEqual([["cleared", "f", 1]]);
  expect(brief(engine.advance(T0 + 2 * HOUR))).toEqual([["raised", "f", HOUR + 2]]);
  expect(engine.entity("a").attrs).toEqual({});
});

test.each([
  ["user.vip", { user: { vip: true } }, { user: { vip: false } }],
  ['tags[-1] == "b"', { tags: ["a", "b"] }, { tags: ["b", "a"] }],
])("`is: %s` reads inside an attribute, whether an event or a call gave it", (is, holding, failing) => {
  const flags = { f: { is } };
  const carried = createEngine({ input: { attrs: Object.keys(holding) }, scores: { s: { halfLife: "1h" } }, flags });
  const set = createEngine({ flags });
  const turns = [holding, failing].map((attrs, afterMs) => [
    brief(carried.add({ entity: "a", ...attrs }, T0 + afterMs)),
    brief(set.setAttrs("a", attrs, T0 + afterMs)),
  ]);
  expect(turns).toEqual([
    [[["raised", "f", 0]], [["raised", "f", 0]]],
    [[["cleared", "f", 1]], [["cleared", "f", 1]]],
  ]);
});

test.each([
  ['due == "2026-04-03"', { attrs: ["due"], dateOrder: "dmy" }, { due: "03/04/2026" }],
  ['due == "2026-04-03T04:00:00Z"', { attrs: ["due"], timeZone: "America/New_York" }, { due: "2026-04-03" }],
  ["hoursBetween(from, to) == 1", { attrs: ["from", "to"], timeUnit: "ms" }, { from: 0, to: HOUR }],
  ['user.address.city == "Oslo"', { attrs: ["user.address"] }, { user: { address: { city: "Oslo" } } }],
])("`is: %s` holds of what is carried under %j", (is, input, row) => {
  const model = { input: [{ where: "false" }, input], scores: { s: { halfLife: "1h" } }, flags: { f: { is } } };
  expect(brief(createEngine(model).add({ entity: "a", ...row }, T0))).toEqual([["raised", "f", 0]]);
});

test("a zero with a decimal comma is false in `is`", () => {
  const engine = createEngine({ flags: { owing: { is: "debt" }, paid: { is: "!debt" } } });
  expect(brief(engine.setAttrs("a", { debt: "0,00" }, T0))).toEqual([["raised", "paid", 0]]);
});

test("transitions that are alike to the millisecond still have ids of their own", () => {
  const engine = createEngine(levelModel("1h", { atLeast: 1 }));
  const add = (weight) => engine.add({ entity: "a", weight }, T0);
  const transitions = [add(2), add(-2), add(2), add(-2), add(2), engine.delete("a", T0), add(2)].flat();
  expect(new Set(transitions.map(({ id }) => id)).size).toBe(7);
});
