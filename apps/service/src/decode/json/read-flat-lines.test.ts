import { Conventions, type Table } from "@ebbline/engine/shard";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readFlatLines } from "./read-flat-lines.ts";
import { readLines } from "./read-json.ts";

const context = () => ({ conventions: new Conventions(), locate: (row: number, line?: number) => ({ row, line }) });
const UTC = { timeZone: "UTC" };
/** Long enough for the fast path to be tried. */
const FILLER = `{"filler":"${"x".repeat(2048)}"}\n`;

const texts = ['""', '" "', '"a"', '" é "', '"\u00a0"', '"1.5"', '"2026-03-04T15:30:00Z"', '"a,\\"b\\u00e9"', '"}"'];
const numbers = ["0", "-0", "-12.50", "1767225600", "0.1234567890123456789", "1234567890123456789", "1e3", "2E-2"];
const others = ["null", "true", "false", "[1,[2]]", '{"a":"}"}', `${"[".repeat(63)}${"]".repeat(63)}`];
const broken = [
  "01",
  "1.",
  "-",
  ".5",
  "nul",
  "truee",
  '"a',
  '"\t"',
  '"\\x"',
  "[1,",
  "",
  "[\n]",
  `${"[".repeat(64)}${"]".repeat(64)}`,
];

const member = fc.oneof(
  { weight: 30, arbitrary: fc.tuple(fc.constantFrom("text", "é€", "__proto__"), fc.constantFrom(...texts, "null")) },
  { weight: 30, arbitrary: fc.tuple(fc.constantFrom("n", "m"), fc.constantFrom(...numbers, "null")) },
  { weight: 15, arbitrary: fc.tuple(fc.constant("any"), fc.constantFrom(...texts, ...numbers, ...others)) },
  { weight: 2, arbitrary: fc.tuple(fc.constantFrom("n", "N", "\\u006e"), fc.constantFrom("1", ...broken)) },
);
const linesOfJson = fc
  .tuple(
    fc.array(fc.array(member, { minLength: 1, maxLength: 4 }), { maxLength: 6 }),
    fc.constantFrom("", " "),
    fc.constantFrom("\n", "\r\n"),
  )
  .map(([rows, space, newline]) =>
    rows.map((row) => `{${row.map(([key, value]) => `"${key}":${space}${value}`).join(`,${space}`)}}`).join(newline),
  );

function contentsOf(table: Table) {
  const rows = [...Array(table.length).keys()];
  const columns = table.names.map((name) => {
    const column = table.column(name);
    const cells = rows.map((row) => [column?.value(row), column?.text(row), column?.isBlank(row)]);
    return { name, cells, numbers: column?.numbers(), times: column?.times(UTC) };
  });
  return {
    columns,
    rows: rows.map((row) => [JSON.stringify(table.record(row)), table.place(row)]),
    source: table.source([]),
  };
}

function compare(text: string): boolean {
  const bytes = Buffer.from(FILLER + text);
  const flat = readFlatLines(bytes, context());
  if (!flat) return false;
  const general = readLines(bytes, { format: "ndjson" }, context());
  expect({ ...flat, table: contentsOf(flat.table) }).toEqual({ ...general, table: contentsOf(general.table) });
  return true;
}

test("whatever lines it reads, it reads as JSON.parse does", () => {
  let taken = 0;
  fc.assert(
    fc.property(linesOfJson, (text) => {
      taken += Number(compare(text));
    }),
    { numRuns: 600 },
  );
  expect(taken).toBeGreaterThan(400);
});

test("it leaves every broken line to the general reader", () => {
  const lines = [...broken.map((value) => `{"n":${value}}`), '{"n":1,}', '{"n":1}}', '{"n":1{"n":1}', ',"n":1}', "[1]"];
  expect(lines.filter(compare)).toEqual([]);
});
