import { expect, test } from "vitest";
import { scratch, withScratch } from "./scratch.ts";

test("lent arrays do not overlap, and their memory comes back as zeros", () => {
  const buffer = withScratch(() => {
    const bytes = scratch(Uint8Array, 1001).fill(1);
    const inner = withScratch(() => scratch(Float64Array, 1000).fill(2));
    scratch(Uint32Array, 1000).fill(3);
    expect([new Set(bytes), new Set(inner)]).toEqual([new Set([1]), new Set([2])]);
    return bytes.buffer;
  });
  withScratch(() => {
    const again = scratch(Uint32Array, 5000);
    expect(again.buffer).toBe(buffer);
    expect(new Set(again)).toEqual(new Set([0]));
  });
});

test("an array made outside is its maker's to keep, even after work that threw", () => {
  expect(() => withScratch(() => scratch(Uint8Array, -1))).toThrow(RangeError);
  const kept = scratch(Uint8Array, 1000).fill(1);
  withScratch(() => scratch(Uint8Array, 1000));
  expect(new Set(kept)).toEqual(new Set([1]));
});

test("work that needs more than there is to lend still gets it", () => {
  expect(withScratch(() => scratch(Uint8Array, 2 ** 25).length)).toBe(2 ** 25);
});
