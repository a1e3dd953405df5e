import fc from "fast-check";
import { expect, test } from "vitest";
import { Sections } from "../sections/sections.ts";
import { IdTable, NO_ROW } from "./id-table.ts";

test("it agrees with a Map through additions, removals and a restore, and keeps no removed id", () => {
  const step = fc.record({
    id: fc.nat(150).map((number) => `<é${"x".repeat(number % 7)}${number}>`),
    removes: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 800, size: "max" }), (steps) => {
      const table = new IdTable();
      const rows = new Map();
      for (const { id, removes } of steps) {
        expect(table.findText(id)).toBe(rows.get(id) ?? NO_ROW);
        if (!removes) rows.set(id, table.internText(id));
        else if (rows.has(id)) table.remove(rows.get(id));
        if (removes) rows.delete(id);
      }
      const saved = table.save();
      const restored = new IdTable();
      restored.restore(new Sections(saved));
      expect([...rows.values()].map((row) => restored.textOf(row))).toEqual([...rows.keys()]);
      expect(restored.size).toBe(rows.size);
      expect(new Set(new TextDecoder().decode(saved).match(/<éx*\d+>/g))).toEqual(new Set(rows.keys()));
    }),
    { numRuns: 40 },
  );
});
