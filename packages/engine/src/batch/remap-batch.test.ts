import { expect, test } from "vitest";
import { tableOfRows } from "../table/index.ts";
import { BatchMapper } from "./batch-mapper.ts";
import { remapBatch } from "./remap-batch.ts";
import { eventsOf, mapTable, modelOf, openRecords } from "./tables.fixture.ts";

const rows = [{ entity: "a", size: 4, note: "long", email: "a@example.org" }];
const stored = (input: object, keepSource = true) =>
  mapTable(tableOfRows(rows), input, {}, { keepSource, nowMs: 1234, source: "web" }).batch;
const remap = async (batch: Uint8Array, input: object) =>
  eventsOf(await remapBatch(batch, new BatchMapper(modelOf(input)), openRecords));

test("rows that made no event make them under a new model, at the time and from the source that they came", async () => {
  const events = await remap(stored({ where: "size > 9" }), { weight: "size", source: "w*" });
  expect(events).toMatchObject([{ entity: "a", timeMs: 1234, numbers: [4] }]);
});

test("a model is refused if it fails on stored rows, reads what was dropped, or needs rows that were not kept", async () => {
  await expect(remap(stored({}), { weight: "note" })).rejects.toThrow('"note" is "long"');
  await expect(remap(stored({ drop: ["email"] }), { where: "Email != null" })).rejects.toThrow("input.drop");
  await expect(remap(stored({}, false), {})).rejects.toThrow("were not kept");
});
