import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, freshContext } from "../table.fixture.ts";
import { FlatObjects } from "./flat-objects.ts";
import { readLines } from "./read-json.ts";

const text = fc.string({ unit: fc.constantFrom(..."a7 é😀,}:"), maxLength: 5 }).map((value) => JSON.stringify(value));
const number = fc.oneof(
  fc.integer(),
  fc.double({ min: -1e6, max: 1e6, noNaN: true }).map((value) => value.toFixed(14)),
);
const row = fc.tuple(text, number).map(([id, n]) => `{"id": ${id}, "__proto__":${n}}`);
const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ...'"\\0-.e,{}[ \t\n', "1234567890123456789"));

test("whatever the fast path takes, it reads as JSON.parse does", () => {
  let taken = 0;
  fc.assert(
    fc.property(
      row,
      row,
      fc.option(edit, { freq: 8 }),
      fc.constantFrom("", "\n", "\r\n"),
      (first, last, change, end) => {
        const [at, removed, inserted] = change ?? [0, 0, ""];
        const changed = [...last].toSpliced(at % last.length, removed, inserted).join("");
        const bytes = Buffer.from(`${first}\n`.repeat(90) + changed + end);
        if (FlatObjects.of(bytes, "lines")) taken++;
        const layouts = [{ format: "ndjson" }, { format: "records", untyped: false }] as const;
        const [fast, library] = layouts.map((layout) =>
          JSON.stringify(contentsOf(readLines(bytes, layout, freshContext()))),
        );
        expect(fast).toBe(library);
      },
    ),
    { numRuns: 1000 },
  );
  expect(taken).toBeGreaterThan(150);
});
