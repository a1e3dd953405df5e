import fc from "fast-check";
import { expect, test } from "vitest";
import { originOf } from "../layout.ts";
import { contentsOf, freshContext } from "../table.fixture.ts";
import type { Between } from "./flat-scanner.ts";
import { readFlat } from "./read-flat.ts";
import { readLines } from "./read-json.ts";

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

function compare(text: string, between: Between = "lines"): boolean {
  const lines = FILLER + text;
  const bytes = Buffer.from(between === "lines" ? lines : lines.replaceAll(/\}\r?\n/g, "},"));
  const origin = originOf(bytes, { format: "ndjson" }, freshContext(), (row) => row);
  const flat = readFlat(bytes, between, origin);
  if (!flat) return false;
  const general = readLines(Buffer.from(lines), { format: "records", untyped: false }, freshContext());
  expect(contentsOf({ ...general, table: flat })).toEqual(contentsOf(general));
  expect(general.faults).toEqual([]);
  return true;
}

test("whatever objects it reads, it reads as JSON.parse does", () => {
  let taken = 0;
  fc.assert(
    fc.property(linesOfJson, fc.constantFrom("lines", "commas"), (text, between) => {
      taken += Number(compare(text, between));
    }),
    { numRuns: 600 },
  );
  expect(taken).toBeGreaterThan(400);
});

test("it leaves every broken line to the general reader", () => {
  const lines = [...broken.map((value) => `{"n":${value}}`), '{"n":1,}', '{"n":1}}', '{"n":1{"n":1}', '"n":1}', "[1]"];
  expect(lines.filter((line) => compare(line) || compare(line, "commas"))).toEqual([]);
});

test("texts and numbers end where JSON.parse ends them, at any length and in any number of rows", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aaaaaaaaaaaa !#[]\x7fé語😀"), maxLength: 20, size: "max" });
  const number = fc.stringMatching(/^-?(?:0|[1-9]\d{0,13})(?:\.\d{1,9})?$/);
  const line = fc.tuple(text, number).map(([t, n]) => `{"a rather long key for a text":"${t}","n":${n}}`);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 60, size: "max" }), (lines) => compare(lines.join("\n"))),
    { numRuns: 60 },
  );
});

test("a last line that is cut short, or holds a control character, is left to the general reader", () => {
  const line = '{"entity":"some-long-id","ok":false,"time":1767225600000.5}';
  const cut = Array.from({ length: line.length - 1 }, (_, length) => line.slice(0, length + 1));
  const spoiled = Array.from({ length: 12 }, (_, at) => `${line.slice(0, 11 + at)}\x1f${line.slice(12 + at)}`);
  expect([...cut, ...spoiled].filter((last) => compare(`${line}\n${last}`))).toEqual([]);
});
