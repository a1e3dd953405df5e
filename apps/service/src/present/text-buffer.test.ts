import fc from "fast-check";
import { expect, test } from "vitest";
import { ShortestDecimal } from "./shortest-decimal.ts";
import { Phrase, TextBuffer } from "./text-buffer.ts";

const out = new TextBuffer();
const taken = () => Buffer.from(out.take()).toString();

function miswritten(numbers: number[]) {
  return numbers.filter((number) => {
    out.number(number);
    return taken() !== String(number);
  });
}

/** A number and the few doubles on each side of it. */
function around(number: number) {
  const [bits] = new BigInt64Array(Float64Array.of(number).buffer);
  return [...new Float64Array(BigInt64Array.from([-2n, -1n, 0n, 1n, 2n], (step) => bits + step).buffer)];
}

test("a number is written as String writes it", () => {
  const short = fc
    .tuple(fc.nat(), fc.integer({ min: -16, max: 8 }))
    .map(([digits, power]) => Number(`${digits}e${power}`));
  const any = fc.oneof(fc.double(), fc.double({ min: 1e-7, max: 1e16 }), short);
  expect(miswritten(fc.sample(any, 10_000).flatMap(around))).toEqual([]);
});

test("so are the numbers next to each power of two and of ten, and those halfway between two decimals", () => {
  const powers = Array.from({ length: 90 }, (_, at) => [2 ** (at - 30), Number(`1e${at - 30}`)]).flat();
  const halfway = Array.from({ length: 2000 }, (_, at) => 2 ** (30 + (at % 20)) + at / 256);
  expect(miswritten([0, -0, Infinity, ...powers, ...halfway].flatMap(around))).toEqual([]);
});

test("scores of ordinary size need no string", () => {
  const decimal = new ShortestDecimal();
  const scores = Array.from({ length: 10_000 }, (_, at) => 1e5 * Math.exp(-at / 500));
  expect(scores.filter((score) => !decimal.find(score))).toEqual([]);
});

test("any text comes out as it went in, whether written or copied, as the buffer grows", () => {
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom("\x7f", "\0", "😀")),
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const fresh = new TextBuffer();
      for (const each of texts) {
        fresh.text(each);
        fresh.phrase(new Phrase(each));
      }
      expect(Buffer.from(fresh.take()).toString()).toBe(texts.map((each) => each + each).join(""));
    }),
  );
});
