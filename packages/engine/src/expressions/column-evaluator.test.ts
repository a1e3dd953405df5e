import fc from "fast-check";
import { expect, test } from "vitest";
import { TextTable } from "../batch/tables.fixture.ts";
import { tableOfRows } from "../table/index.ts";
import { ColumnEvaluator, rowMask } from "./column-evaluator.ts";
import { evaluateNumber, holds } from "./evaluate.ts";
import { parseExpression } from "./parse.ts";
import { RowScope } from "./row-scope.ts";

const UTC = { timeZone: "UTC" };
const OPERATORS = "+ - * / % ** == != < <= > >= && || ?? in".split(" ");

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("a", "b", "a", "b", "absent", "0", "2", "1.5", "true", "null", "'x'", "'2'", "[2, 'x']"),
    fc
      .tuple(tie("expression"), fc.constantFrom(...OPERATORS), tie("expression"))
      .map((parts) => `(${parts.join(" ")})`),
    fc
      .tuple(fc.constantFrom("!", "-", "abs", "log", "lower"), tie("expression"))
      .map(([name, arg]) => `${name}(${arg})`),
    fc.tuple(tie("expression"), tie("expression"), tie("expression")).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
  ),
}));
const parsed = expression.filter((text) => parses(text)).map((text) => ({ text, term: parseExpression(text) }));
const cell = fc.constantFrom(null, 0, 2, -3, 1.5, true, false, "x", "X", "007");
const rows = fc.array(fc.record({ a: cell, b: cell }, { noNullPrototype: true }), { minLength: 6, maxLength: 12 });

function parses(text: string) {
  try {
    return Boolean(parseExpression(text));
  } catch {
    return false;
  }
}

test("whatever a column decides is what its row gives, and text gives what typed values give", () => {
  let decided = 0;
  fc.assert(
    fc.property(parsed, rows, ({ term }, records) => {
      const byFormat = [tableOfRows(records), new TextTable(records)].map((table) => {
        const columns = new ColumnEvaluator(table, UTC);
        const scope = new RowScope(table, UTC, new Set());
        const ways = [
          [columns.numbers(term), evaluateNumber],
          [columns.truths(term), holds],
        ] as const;
        return ways.map(([plain, ofRow]) =>
          records.map((_record, row) => {
            const result = Number(ofRow(term, scope.at(row)));
            const exact = scope.refusal ? "refused" : result;
            const fast = plain[row & rowMask(plain)];
            if (!Number.isNaN(fast) && ++decided && fast !== exact)
              throw new Error(`row ${row}: ${fast}, not ${exact}`);
            return exact;
          }),
        );
      });
      expect(byFormat[1]).toEqual(byFormat[0]);
    }),
    { numRuns: 3000 },
  );
  expect(decided).toBeGreaterThan(20_000);
});

test("plain rows are all decided by the column", () => {
  const table = new TextTable(
    Array.from({ length: 10 }, (_, row) => ({ hours: row, status: row % 2 ? "ok" : "test" })),
  );
  const numbers = new ColumnEvaluator(table, UTC).numbers(parseExpression("status != 'test' && hours > 2 ? hours : 0"));
  expect([...numbers]).toEqual([0, 0, 0, 3, 0, 5, 0, 7, 0, 9]);
});
