import { describe, expect, test } from "vitest";
import type { Value } from "../model/model.ts";
import { compileExpression } from "./evaluate.fixture.ts";
import { fieldsOf, parseExpression } from "./index.ts";
import { isTruthy } from "./values.ts";

const run = (text: string, record: Record<string, Value> = {}) =>
  compileExpression(text)((name) => (Object.hasOwn(record, name) ? record[name] : undefined));

describe("meaning", () => {
  test.each<[string, Record<string, Value>, Value]>([
    ["1 + hours / 3", { hours: 6 }, 3],
    ["-2 * (1 + 2) ** 2 % 5", {}, -3],
    ["min(3, a, 2) + max(a, 0) + abs(-1) + sqrt(4) + log(1)", { a: 1 }, 5],
    ["a > 1 ? 'many' : 'one'", { a: 2 }, "many"],
    ["tier in ['gold', 'silver'] && !blocked", { tier: "gold" }, true],
    ["'vip' in tags", { tags: ["new", "vip"] }, true],
    ["split(lower(email), '@')[-1]", { email: "Ann@Example.org" }, "example.org"],
    ["split(tags, ';')", { tags: "a; b;;" }, ["a", "b"]],
    ["field('Min Delay') * 2", { "Min Delay": 4 }, 8],
    ["user.plan.name", { user: { plan: { name: "pro" } } }, "pro"],
    ["user.id", { "user.id": 1 }, 1],
    ["card + ':' + shop", { card: 7, shop: "x" }, "7:x"],
    ["hoursBetween(from, to)", { from: "2026-01-01T00:00:00Z", to: "2026-01-01T02:30:00+01:00" }, 1.5],
    ["day >= '2026-01-02'", { day: "2026-01-10" }, true],
    ["id == 1234567890123456789", { id: "1234567890123456788" }, false],
    ["id == 1234567890123456789", { id: "1234567890123456789" }, true],
    ["a == b", { a: "007", b: "7" }, false],
    ["code == 7 && code == '007' && code != '7'", { code: "007" }, true],
  ])("%s", (text, record, expected) => {
    expect(run(text, record)).toEqual(expected);
  });

  test.each([
    ["amount > 100", 99.5, false],
    ["amount > 100", 1000, true],
    ["amount == '007'", 7, false],
    ["amount == '7'", 7, true],
    ["amount + amount", 2, 4],
    ["amount in [1, 2]", 2, true],
    ["amount == true", true, true],
    ["amount == true", false, false],
    ["!amount", false, true],
    ["!amount", 0, true],
    ["amount * 2", true, 2],
  ])("%s gives the same for %s as for its text", (text, amount, expected) => {
    expect([run(text, { amount }), run(text, { amount: String(amount) })]).toEqual([expected, expected]);
  });

  test("what is unset is null, and false as a condition", () => {
    expect(["a", "a + 1", "lower(a)", "a.b", "a + 'x'", "0 / 0"].map((text) => run(text))).toEqual(Array(6).fill(null));
    expect(["a > 0", "a <= 0", "a == 0", "a == false", "a in [0]"].map((text) => run(text))).not.toContain(true);
    expect(["a == null", "a == ''", "a != 'x'", "!a", "(a ?? 2) == 2"].map((text) => run(text))).not.toContain(false);
    expect([null, "", [], "FALSE", "0.0"].some(isTruthy)).toBe(false);
  });

  test("a value of the wrong kind is blank, and never throws", () => {
    expect(run("a * 2", { a: "many" })).toBeNull();
    expect(run("a > 1 || hoursBetween(a, a) > 0 || b", { a: { deep: [] }, b: true })).toBe(true);
  });

  test("nothing inherited can be reached", () => {
    for (const text of ["a.constructor", "a['__proto__']", "b.length", "at(a, 'toString')"]) {
      expect(run(text, { a: {}, b: [1] })).toBeNull();
    }
    expect(run("a.__proto__", { a: JSON.parse('{"__proto__": 1}') })).toBe(1);
  });
});

describe("parsing", () => {
  test("lists the fields that an expression reads", () => {
    expect(fieldsOf(parseExpression("a.b + field('c d') * log(a.b) + (e ? 1 : 2)"))).toEqual(["a.b", "c d", "e"]);
  });

  test.each([
    ["sqr(a)", "The nearest is sqrt"],
    ["constructor(a)", "no function constructor"],
    ["a.toString()", "no methods"],
    ["a = 1", "Write == to compare"],
    ["Min Delay > 1", 'field("Min Delay")'],
    ["a & b", "Write &&"],
    ["1 < a < 3", "do not chain"],
    ["log(a, 2)", "log takes 1 value"],
    ["field(a)", "one name in quotes"],
    ["1 +", "Expected expression"],
    ["", "it is empty"],
    ["(".repeat(40_000), "nested too deeply"],
  ])("refuses %#: says $1", (text, message) => {
    expect(() => parseExpression(text)).toThrow(message);
  });
});
