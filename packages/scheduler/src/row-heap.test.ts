import fc from "fast-check";
import { expect, test } from "vitest";
import { RowHeap } from "./row-heap.ts";
import { RowPositions } from "./row-positions.ts";

const step = fc.record({ row: fc.nat(80), heap: fc.nat(1), key: fc.option(fc.integer({ min: -30, max: 30 })) });

test("heaps that share positions each list their own rows in falling order", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 400, size: "max" }), (steps) => {
      const positions = new RowPositions();
      const heaps = [new RowHeap(positions), new RowHeap(positions)];
      const expected = [new Map<number, number>(), new Map<number, number>()];
      for (const { row, heap, key } of steps) {
        const from = key === null ? heap : 1 - heap;
        heaps[from].remove(row);
        expected[from].delete(row);
        if (key === null) continue;
        heaps[heap].set(row, key);
        expected[heap].set(row, key);
      }
      for (const [index, heap] of heaps.entries()) {
        const listed = [...heap.descending()].map((at) => [heap.rowAt(at), heap.keyAt(at)] as const);
        expect(new Map(listed)).toEqual(expected[index]);
        expect(listed.map(([, key]) => key)).toEqual([...expected[index].values()].sort((a, b) => b - a));
      }
    }),
  );
});
