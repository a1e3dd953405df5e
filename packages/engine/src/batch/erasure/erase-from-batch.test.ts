import { expect, test } from "vitest";
import { type Row, tableOfRows } from "../../table/index.ts";
import { BatchMapper } from "../batch-mapper.ts";
import { concatBatches } from "../concat-batches.ts";
import { readBatch } from "../read-batch.ts";
import { remapBatch } from "../remap-batch.ts";
import { eventsOf, modelOf, openRecords } from "../tables.fixture.ts";
import { eraseFromBatch } from "./erase-from-batch.ts";
import { Erasure } from "./erasure.ts";

const TOKEN = expect.stringMatching(/^~erased-[0-9a-f]{32}$/);

/** Stores each row as its own source of one batch, and erases from that. */
async function erase(entity: string, input: object, rows: Row[], keepSource = true) {
  const model = modelOf(input);
  const mapper = new BatchMapper(model);
  const before = concatBatches(rows.map((row) => mapper.map(tableOfRows([row]), { nowMs: 0, keepSource }).batch));
  const after = await eraseFromBatch(before, new Erasure([entity], model), openRecords);
  const survivors = (bytes: Uint8Array) => eventsOf(bytes).map(({ entity, numbers }) => ({ entity, numbers }));
  const expected = survivors(before).filter((event) => event.entity !== entity);
  expect(survivors(after)).toEqual(expected);
  if (keepSource) expect(survivors(await remapBatch(after, mapper, openRecords))).toEqual(expected);
  const records = readBatch(after).sources.map((source) => openRecords(source).record(0));
  return { before, after, records, text: new TextDecoder().decode(after) };
}

test("a row that made only the entity's events goes whole, and so does one that `where` left out", async () => {
  const rows = [
    { entity: "alice", note: "private", ok: true },
    { entity: "alice", note: "private", ok: false },
    { entity: "bob", ok: true },
  ];
  const { text, records } = await erase("alice", { where: "ok", show: ["note"] }, rows);
  expect(text).not.toMatch(/alice|private/);
  expect(records).toEqual([{}, {}, rows[2]]);
});

test("a shared row stays, with one token wherever it had the id", async () => {
  const row = { entity: ["Git", "Git Operations"], title: "git is down", detail: { Git: 1 } };
  const { records, after } = await erase("Git", { show: ["title"] }, [row, row]);
  const token = (records[0].entity as string[])[0];
  expect(token).toEqual(TOKEN);
  const expected = { entity: [token, "Git Operations"], title: `${token} is down`, detail: { [token]: 1 } };
  expect(records).toEqual([expected, expected]);
  expect(eventsOf(after)[0].shown).toEqual({ title: `${token} is down` });
});

test("card 7 is not merchant 7, or an amount of 7", async () => {
  const input = ["card", "merchant"].map((kind) => ({ entity: kind, kind, weight: "amount" }));
  const rows = [
    { card: 7, merchant: 7, amount: 7 },
    { card: 8, merchant: 7, amount: 7 },
  ];
  expect((await erase("card:7", input, rows)).records).toEqual([{ ...rows[0], card: TOKEN }, rows[1]]);
});

test("an id is found in the text that it was derived from", async () => {
  const input = { entity: "who", fields: { who: "split(lower(to), ',')" } };
  expect((await erase("ann@example.org", input, [{ to: "Ann@Example.org,bo@example.org" }])).text).not.toMatch(/ann@/i);
});

test("an entity that others' ids still spell, or that the model fixes, does not come back", async () => {
  const pairs = [{ entity: "a" }, { entity: "b" }, { entity: "pair", fields: { pair: "a + '/' + b" } }];
  expect((await erase("x/y", pairs, [{ a: "x", b: "y" }])).records).toEqual([{ a: "x", b: "y" }]);
  expect((await erase("me", { entity: { value: "me" }, weight: "size" }, [{ size: 1 }])).records).toEqual([{}]);
});

test("other entities' rows lose a distinctive id, and keep an ordinary word", async () => {
  const input = { attrs: ["tier", "referrer"] };
  const rows = [{ entity: "bob", tier: "gold", referrer: "user-1234", note: "for\nuser-1234, not user-12345" }];
  expect((await erase("user-1234", input, rows)).text).not.toMatch(/user-1234(?!5)/);
  expect((await erase("user-1234", input, rows)).text).toContain("user-12345");
  const { before, after } = await erase("gold", input, rows);
  expect(after).toBe(before);
});

test("the id leaves a batch that kept no rows", async () => {
  const input = [{ entity: "from" }, { entity: "to", show: ["from"] }];
  expect((await erase("alice", input, [{ from: "alice", to: "bob" }], false)).text).not.toContain("alice");
});
