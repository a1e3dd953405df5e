import fc from "fast-check";
import { expect, test } from "vitest";
import { Tournament } from "./tournament.ts";

const step = fc.tuple(fc.oneof(fc.nat(20), fc.nat(700)), fc.option(fc.integer({ min: -30, max: 30 })));

test("it names the largest key after every change, and lists rows in falling order, as it grows", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 200, size: "max" }), (steps) => {
      const tournament = new Tournament();
      const keys = new Map<number, number>();
      for (const [row, key] of steps) {
        if (key === null) {
          tournament.remove(row);
          keys.delete(row);
        } else {
          tournament.set(row, key);
          keys.set(row, key);
        }
        if (keys.size > 0) expect(keys.get(tournament.first)).toBe(Math.max(...keys.values()));
      }
      const rows = [...tournament.descending()];
      expect([tournament.size, new Set(rows).size]).toEqual([keys.size, keys.size]);
      expect(rows.map((row) => keys.get(row))).toEqual([...keys.values()].sort((a, b) => b - a));
    }),
  );
});
