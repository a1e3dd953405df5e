import type { Client, ImportProgress } from "@ebbline/client";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { RequestBody } from "../decode/request-bodies.ts";
import { FileImport } from "./file-import.ts";

/** One run over a file, `rowsEach` rows a piece, that stops after `mostParts`. Returns the text that it sent. */
async function run(stored: Map<string, ImportProgress>, text: string, rowsEach: number, mostParts = Infinity) {
  const pieces = (text.match(new RegExp(`(?:.+\\n?){1,${rowsEach}}`, "g")) ?? []).map(
    (rows) => ({ rows: Buffer.from(rows), format: "csv", source: "events.csv" }) as unknown as RequestBody,
  );
  const client = { importProgress: async (id: string) => stored.get(id) ?? { nextPart: 0 } } as Client;
  const file = await FileImport.open(client, pieces[0]);
  const sent: string[] = [];
  for (const piece of pieces) {
    const part = file.partOf(piece);
    if (!part) continue;
    if (sent.length === mostParts) return sent.join("");
    expect(part.part).toBe(stored.get(file.id)?.nextPart ?? 0);
    stored.set(file.id, { nextPart: part.part + 1, note: part.note });
    sent.push(part.rows.toString());
  }
  file.end();
  return sent.join("");
}

test("however a file grows, is cut, and has its import stopped, each byte is sent once", async () => {
  const step = fc.record({ added: fc.nat(9), rowsEach: fc.integer({ min: 1, max: 5 }), mostParts: fc.nat(3) });
  await fc.assert(
    fc.asyncProperty(fc.array(step), async (steps) => {
      const stored = new Map();
      let [text, sent] = ["a,0", ""];
      for (const { added, rowsEach, mostParts } of steps) {
        text += "\nb,1".repeat(added);
        sent += await run(stored, text, rowsEach, mostParts);
      }
      expect(sent + (await run(stored, text, 4))).toBe(text);
    }),
  );
});

test.each([
  ["edited", "a,1\nb,3\nc,4"],
  ["cut short", "a,1\n"],
  ["caught halfway through its last row", "a,1\nb,25\n"],
])("a file that was %s is refused", async (_, text) => {
  const stored = new Map();
  await run(stored, "a,1\nb,2", 9);
  await expect(run(stored, text, 9)).rejects.toMatchObject({ code: "file_changed" });
});
