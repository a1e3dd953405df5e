import { BatchMapper } from "@ebbline/engine/shard";
import { expect, test } from "vitest";
import { modelWith } from "../decode.fixture.ts";
import { decodeBody } from "../decode-body.ts";

const EVENT = { entity: "a", hours: 1 };
const post = (body: string | Buffer, type = "application/json", input = {}) =>
  decodeBody(Buffer.from(body), type, undefined, new BatchMapper(modelWith(input)), { nowMs: Date.UTC(2027, 0) });

test.each([
  ["events", { events: [EVENT] }],
  ["events", { events: Array(60_000).fill(EVENT) }],
  ["events", [{ events: [] }, { events: [{ hours: 2 }, EVENT] }]],
  ["batch", { time: "2026-01-01", batch: [EVENT] }],
  ["data.items", { meta: { page: 1 }, data: { items: [EVENT] } }],
  ["event", { event: EVENT }],
])("events wrapped in %s are refused, not skipped (%#)", async (field, body) => {
  const message = expect.stringContaining(`wrapped in "${field}". Send its value alone`);
  await expect(post(JSON.stringify(body))).rejects.toMatchObject({ code: "bad_format", message, details: { field } });
});

test("a wrapper is noticed in lines, in UTF-16, and where the entity is nested or the model has a filter", async () => {
  const body = JSON.stringify({ events: [{ ...EVENT, user: { id: 7 } }] });
  await expect(post(`${body}\n${body}\n`, "application/x-ndjson")).rejects.toThrow("wrapped");
  await expect(post(Buffer.from(body, "utf16le"), "application/json; charset=utf-16")).rejects.toThrow("wrapped");
  await expect(post(Buffer.from(`\uFEFF${body}`, "utf16le"))).rejects.toThrow("wrapped");
  await expect(post(body, undefined, { entity: "user.id" })).rejects.toThrow("wrapped");
  await expect(post(body, undefined, { where: "hours > 0" })).rejects.toThrow("wrapped");
});

test.each([
  { hours: 1 },
  { entity: null, items: [EVENT] },
  { hours: 1, items: [{ entity: "a" }] },
  { items: [{ sku: 1 }, 2, null] },
])("%j is a row with no entity, and is skipped", async (row) => {
  expect(await post(JSON.stringify(row))).toMatchObject({ events: 0, skipped: 1 });
});
