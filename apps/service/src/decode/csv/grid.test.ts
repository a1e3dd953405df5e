import fc from "fast-check";
import { expect, test } from "vitest";
import type { CsvLayout } from "../layout.ts";
import { contentsOf, freshContext } from "../table.fixture.ts";
import { Grid } from "./grid.ts";
import { readCsv, readIrregularCsv } from "./read-csv.ts";

const plain = fc.string({ unit: fc.constantFrom(..."ab1.5 \u00a0é\u3000あ😀\r\u2003"), maxLength: 6 });
const wild = fc.string({ unit: fc.constantFrom(...'a",;\t \n\r'), maxLength: 4 });
const cell = fc.oneof(
  { arbitrary: plain, weight: 12 },
  {
    arbitrary: fc.tuple(plain, fc.constantFrom(",", "", '""', "\n")).map(([text, inner]) => `"${text}${inner}"`),
    weight: 4,
  },
  wild,
);

test("whatever the fast path takes, it reads as Papa Parse does", () => {
  let taken = 0;
  const lines = fc.array(
    fc.tuple(
      fc.oneof(fc.tuple(cell, cell, cell), fc.tuple(cell, cell, cell), fc.constant([])),
      fc.constantFrom("\n", "\r\n"),
    ),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(lines, fc.constantFrom(",", ";", "\t"), (rows, delimiter) => {
      const bytes = Buffer.from(rows.map(([cells, end]) => cells.join(delimiter) + end).join(""));
      const layout: CsvLayout = { format: "csv", delimiter, newline: "\n", names: ["a", "b", "c"] };
      if (Grid.of(bytes, layout)?.length) taken++;
      const [fast, library] = [readCsv, readIrregularCsv].map((read) =>
        contentsOf(read(bytes, layout, freshContext())),
      );
      expect(fast).toEqual(library);
    }),
    { numRuns: 3000 },
  );
  expect(taken).toBeGreaterThan(1000);
});

test("rows that grow shorter, or are wider than the room made at first, are all read", () => {
  for (const width of [1, 3, 1100]) {
    const names = Array.from({ length: width }, (_, position) => `c${position}`);
    const rowCount = Math.ceil(4000 / width);
    const lines = Array.from({ length: rowCount }, (_, row) =>
      names.map((_name, position) => (row < rowCount / 3 ? `"${row}\n${position}"` : row % 10)).join(),
    );
    const bytes = Buffer.from(`${lines.join("\n")}\n`);
    const layout: CsvLayout = { format: "csv", delimiter: ",", newline: "\n", names };
    expect(Grid.of(bytes, layout)?.length).toBe(rowCount);
    const [fast, library] = [readCsv, readIrregularCsv].map((read) => contentsOf(read(bytes, layout, freshContext())));
    expect(fast).toEqual(library);
  }
});
