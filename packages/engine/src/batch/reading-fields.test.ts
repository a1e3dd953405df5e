import { describe, expect, test } from "vitest";
import { createEngine } from "../engine.ts";
import { compileExpression } from "../expressions/evaluate.fixture.ts";
import { type Row, tableOfRows } from "../table/index.ts";
import { mapTable, modelOf, TextTable } from "./tables.fixture.ts";

const time = "2026-03-04T10:00:00Z";

/** The positions of the rows that meet a condition. */
function meeting(where: string, rows: Row[], input: object = {}): number[] {
  const table = new TextTable(rows.map((row, entity) => ({ entity, time, ...row })));
  return mapTable(table, { where, ...input })
    .list.map(({ entity }) => Number(entity))
    .sort();
}

test("defaults that are written out need their fields no more than when they are left out", () => {
  const input = { entity: "entity", time: "time", type: "type", weight: "weight", features: ["features"] };
  const { list, lacked } = mapTable(new TextTable([{ entity: "a", time }]), input);
  expect([list[0].type, list[0].numbers, lacked]).toEqual(["event", [1], []]);
});

test("a derived field hides a column in any letter case", () => {
  const table = new TextTable([{ entity: "a", time, Hours: 120, Weight: 3 }]);
  expect(mapTable(table, { weight: "hours", fields: { Hours: "HOURS / 60" } }).list[0].numbers).toEqual([2]);
  expect(mapTable(table, { fields: { Weight: "Weight * 2" } }).list[0].numbers).toEqual([6]);
});

test.each([
  ["first.price", { first: "items[0]" }, 2],
  ["Buyer.age", { buyer: "user" }, 30],
  ["price", { price: "first.price", first: "items[0]" }, 2],
  ["user.age", { user: "user.id" }, 30],
])("the path in %s is followed with the derived fields %j", (weight, fields, expected) => {
  const table = tableOfRows([{ entity: "a", time, items: [{ price: 2 }], user: { id: "u", age: 30 } }]);
  const { list, lacked } = mapTable(table, { weight, fields });
  expect([list[0].numbers, lacked]).toEqual([[expected], []]);
});

test("what is dropped does not come back through a derived field", () => {
  const input = { fields: { buyer: "user", any: "user ?? 0" }, attrs: ["buyer.home", "any"], drop: ["user.home.zip"] };
  const engine = createEngine({ input, scores: { s: { halfLife: "1h" } } });
  engine.add({ entity: "a", user: { home: { city: "Oslo", zip: "0150" } } }, 0);
  expect(engine.entity("a")?.attrs).toEqual({ "buyer.home": { city: "Oslo" }, any: { home: { city: "Oslo" } } });
});

describe("a comparison", () => {
  test.each([
    ["2026-01-25", "2026-03-01", "2026-03-13"],
    ["25/01/2026", "01/03/2026", "13/03/2026"],
    ["1/25/26", "3/1/26", "3/13/26"],
    ["Jan 25, 2026", "1 March 2026", "13-Mar-26"],
    ["2026-03-01T01:00:00+02:00", "2026-02-28T19:00:00-05:00", "2026-02-28T23:00:00-05:00"],
  ])("of dates such as %s is by time, not by text", (...days) => {
    const rows = days.map((day) => ({ day, due: "2026-03-01" }));
    expect(meeting('day >= "2026-03-01"', rows)).toEqual([1, 2]);
    expect(meeting("day < due", rows)).toEqual([0]);
    expect(meeting('day == "2026-03-01"', rows)).toEqual([1]);
  });

  test("of an epoch time with a date is by time", () => {
    expect(meeting('day < "2026-01-02"', [{ day: 1767225600 }, { day: 1769225600 }])).toEqual([0]);
  });

  test("of versions, or with part of a date, is by text", () => {
    expect(meeting('version < "1.3.10"', [{ version: "1.2.10" }, { version: "1.4.10" }])).toEqual([0]);
    expect(meeting('day != "0000-00-00"', [{ day: "0000-00-00" }, { day: "2026-03-01" }])).toEqual([1]);
    expect(meeting('day >= "2026-03"', [{ day: "2026-02-28" }, { day: "2026-03-01" }])).toEqual([1]);
  });

  test("asks about a date or a number that has two readings", () => {
    expect(() => meeting('day > "2026-03-20"', [{ day: "03/04/2026" }])).toThrow("--date-order");
    expect(() => meeting("amount == 1000", [{ amount: "1,000" }])).toThrow("--decimal-mark");
    expect(meeting("amount == 1000", [{ amount: "1,000" }, { amount: "2.5" }, { amount: "n/a" }])).toEqual([0]);
  });

  test("reads an attribute that has a decimal comma", () => {
    expect(compileExpression("limit > 2.4")(() => "2,5")).toBe(true);
  });
});

describe("a dropped field", () => {
  const outcomes = { down: { causes: { "*": { kernel: "uniform", within: "1h" } } } };

  test.each([
    [{ features: ["email"], drop: ["email"] }],
    [{ features: ["user"], drop: ["user.email"] }],
    [{ show: ["Email"], drop: ["email"] }],
    [{ attrs: ["user.email"], drop: ["user"] }],
    [{ show: ["contact"], fields: { contact: "lower(email ?? phone)" }, drop: ["email"] }],
    [{ id: "email", drop: ["email"] }],
    [{ entity: "email", drop: ["email"] }],
    [[{ show: ["email"] }, { drop: ["email"] }]],
  ])("cannot also be kept, as in %j", (input) => {
    expect(() => modelOf(input, { outcomes })).toThrow("also in drop");
  });

  test("may be worked from, and is cut out of what another mapping shows", () => {
    const shows = { entity: "user.id", show: ["user", "domain"], fields: { domain: 'split(user.email, "@")[-1]' } };
    const table = tableOfRows([{ time, user: { id: "a", email: "ann@example.org" } }]);
    const { list } = mapTable(table, [shows, { drop: ["user.email"] }]);
    expect(list[0].shown).toEqual({ user: { id: "a" }, domain: "example.org" });
  });
});
