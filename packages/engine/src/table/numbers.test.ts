import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNumber, scanNumbers } from "./number-text.ts";
import { tableOfRows } from "./object-table.ts";
import type { Column } from "./table.ts";
import { wordsOf } from "./words.ts";

const columnOf = (...cells: unknown[]) => tableOfRows(cells.map((cell) => ({ cell }))).column("cell") as Column;

/** The digits around the cell are no part of it. */
function scanned(text: string) {
  const bytes = new TextEncoder().encode(`1${text}11111111`);
  const numbers = Float64Array.of(Number.NaN);
  scanNumbers(wordsOf(bytes), Uint32Array.of(1), Uint32Array.of(bytes.length - 8), ".".charCodeAt(0), numbers, 0);
  return numbers[0];
}

test("the fast path takes no other character for a digit, wherever it stands", () => {
  const others = Array.from({ length: 0x100 }, (_, code) => String.fromCharCode(code)).filter((c) => /[^\d.-]/.test(c));
  const texts = others.flatMap((other) =>
    Array.from({ length: 13 }, (_, at) => `${"9".repeat(at)}${other}`.padEnd(13, "0")),
  );
  expect(texts.filter((text) => !Number.isNaN(scanned(text)))).toEqual([]);
});

test("numbers are read as each country writes them", () => {
  const formats = ["en-US", "de-DE", "fr-FR", "de-CH", "en-IN", "sv-SE"].map((locale) => new Intl.NumberFormat(locale));
  fc.assert(
    fc.property(fc.constantFrom(...formats), fc.array(fc.integer(), { maxLength: 8 }), (format, thousandths) => {
      const numbers = [...thousandths.map((count) => count / 1000), 0.5];
      expect([...columnOf(...numbers.map(format.format)).numbers()]).toEqual(numbers);
    }),
  );
});

test("the fast path gives the last digit that Number does, or passes", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^-?\d{0,17}\.?\d{0,10}$/), (text) => {
      const digits = text.replace(/\D/g, "").length;
      expect(scanned(text)).toBe(digits >= 1 && digits <= 15 ? Number(text) : Number.NaN);
      expect(parseNumber(text, ".")).toBe(digits >= 1 ? Number(text) : Number.NaN);
    }),
    { numRuns: 1000 },
  );
});

test.each(["0x10", "Infinity", "NaN", "1e999", "1,23,4", "1.2.3", "12 5", "-", ".", "5 kg", "$5"])(
  "%j is not a number",
  (text) => {
    expect(columnOf(text).numbers()[0]).toBeNaN();
    expect(columnOf(text).numberProblem(0)).toBe(`is "${text}", which is not a number.`);
  },
);

test("1,234 is asked about, unless its column says", () => {
  expect(columnOf("1,234", "7").numberProblem(0)).toMatch(/could be 1234 or 1.234/);
  expect([...columnOf("1,234", "1,234,567").numbers()]).toEqual([1234, 1234567]);
  expect([...columnOf("1,234", "0,125").numbers()]).toEqual([1.234, 0.125]);
});

test("a cell with the other mark is not read its own way", () => {
  const column = columnOf("1.5", "2,5");
  expect([...column.numbers()]).toEqual([1.5, Number.NaN]);
  expect(column.numberProblem(1)).toMatch(/this column's decimal mark is "."/);
});
