import fc from "fast-check";
import { expect, test } from "vitest";
import { areSameBytes, copyUtf8, wordsOf } from "./words.ts";

test("two runs of bytes differ wherever one byte does, and nothing beside them counts", () => {
  for (let length = 0; length <= 30; length++) {
    for (let changed = -1; changed <= length; changed++) {
      const bytes = new Uint8Array(80).fill(7);
      bytes[40 + changed] = 8;
      expect(areSameBytes(wordsOf(bytes), 1, wordsOf(bytes), 40, length)).toBe(changed < 0 || changed === length);
    }
  }
});

test("any text is copied exactly, and nothing beside it is touched", () => {
  const unit = fc.oneof(fc.constantFrom("\0", "\x7f", "\u{10ffff}"), fc.string({ unit: "binary", maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 20, size: "max" }), (text) => {
      const source = new TextEncoder().encode(`<${text}>`);
      const target = new Uint8Array(source.length + 1).fill(1);
      copyUtf8(wordsOf(source), 1, source.length - 1, wordsOf(target), 2);
      expect([...target]).toEqual([1, 1, ...source.subarray(1, -1), 1]);
    }),
    { numRuns: 1000 },
  );
});
