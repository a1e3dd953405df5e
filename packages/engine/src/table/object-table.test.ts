import { expect, test } from "vitest";
import { tableOfRows } from "./object-table.ts";

const valuesOf = (rows: object[], name: string) => rows.map((_, row) => tableOfRows(rows).column(name)?.value(row));

test("a program's times are dates, text or milliseconds", () => {
  const rows = [new Date(5000), "1970-01-01T00:00:05Z", 5000, 5000n, new Date(Number.NaN), true].map((time) => ({
    time,
  }));
  const times = tableOfRows(rows).column("time")?.times({ timeZone: "UTC" }) ?? [];
  expect([...times]).toEqual([5000, 5000, 5000, 5000, Number.NaN, Number.NaN]);
});

test("a name is found as it is, then in another case, then as a path", () => {
  expect(valuesOf([{ id: 1, ID: 2 }, { ID: 3 }, {}], "id")).toEqual([1, 3, null]);
  expect(valuesOf([{ "a.b": 1, a: { b: 2 } }], "a.b")).toEqual([1]);
  expect(valuesOf([{ User: { tags: ["x", "y"] } }, { User: 7 }], "user.Tags.1")).toEqual(["y", null]);
  expect(tableOfRows([{ user: {} }]).column("user.id")).toBeUndefined();
});

test("what every object inherits is no field, and may be one's name", () => {
  expect(valuesOf([JSON.parse('{"__proto__":"a"}'), {}], "__proto__")).toEqual(["a", null]);
  expect(tableOfRows([{ a: {} }]).column("a.constructor")).toBeUndefined();
});

test("ids keep their exact text", () => {
  expect(valuesOf([{ id: "007" }, { id: 2n ** 63n }, { id: "  " }], "id")).toEqual([
    "007",
    "9223372036854775808",
    null,
  ]);
});

test("a dropped field is stored in no spelling and at no depth that names it", () => {
  const table = tableOfRows([{ EMAIL: "x", user: { Phone: "y", id: 1 }, cc: [{ email: "z", n: 2 }] }]);
  const { bytes } = table.source(["email", "user.phone", "cc.email"]);
  expect(new TextDecoder().decode(bytes)).toBe('{"user":{"id":1},"cc":[{"n":2}]}');
});

test("a row that is not an object is refused", () => {
  expect(() => tableOfRows([{}, []])).toThrow("row 2: an event must be an object");
});
