import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOfEntity } from "../batch/hash.ts";
import { Sections } from "../sections/sections.ts";
import { wordsOf } from "../table/words.ts";
import { IdTable, NO_ROW } from "./id-table.ts";

function tableOf(ids) {
  const table = new IdTable();
  for (const id of ids) table.internText(id);
  return table;
}

test("ids of any length are told apart by any one byte, even when their hashes are the same", () => {
  const table = new IdTable();
  const ids = Array.from({ length: 14 }, (_, length) => "a".repeat(length)).flatMap((id) => [
    id,
    ...Array.from(id, (_, at) => `${id.slice(0, at)}b${id.slice(at + 1)}`),
  ]);
  table.sizeLike(tableOf(ids));
  const intern = (id) => table.intern(wordsOf(new TextEncoder().encode(`--${id}--`)), 2, 2 + id.length, 7);
  const rows = ids.map(intern);
  expect(rows).toEqual([...ids.keys()]);
  expect(ids.map(intern)).toEqual(rows);
  expect(rows.map((row) => table.textOf(row))).toEqual(ids);
});

test("nearly every known id is guessed from its hash alone, and a guess is always a row", () => {
  const ids = Array.from({ length: 2000 }, (_, number) => `id-${number}`);
  const table = tableOf(ids.slice(0, 1000));
  const guesses = new Int32Array(ids.length);
  table.guessRows(Int32Array.from(ids, hashOfEntity), 0, ids.length, guesses);
  expect(guesses.filter((row, at) => row === at).length).toBeGreaterThan(950);
  expect(guesses.every((row) => table.has(row))).toBe(true);
});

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
