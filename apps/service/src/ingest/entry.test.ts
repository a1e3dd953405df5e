import { parseModel } from "@ebbline/engine";
import { BatchMapper } from "@ebbline/engine/shard";
import { expect, test } from "vitest";
import { decodeBody } from "../decode/decode-body.ts";
import { BodyDecoder } from "./body-decoder.ts";
import { batchOf, headOf } from "./entry.ts";

const model = parseModel({ scores: { heat: { halfLife: "1h" } } });
const nowMs = Date.parse("2026-03-04");

test.each([1, 1000, 100_000])("the entry of %i rows holds its head and its batch", async (rows) => {
  const lines = Array.from({ length: rows }, (_, row) => `entity-${row},${nowMs - row}\n`);
  const body = new TextEncoder().encode(`entity,time\n${lines.join("")},\n`);
  const { payload } = await new BodyDecoder(model).decode({ body, contentType: "text/csv", head: { key: "é" }, nowMs });
  const { batch } = await decodeBody(body, "text/csv", undefined, new BatchMapper(model), { nowMs, keepSource: true });

  expect(headOf(payload)).toEqual({ command: { kind: "events" }, key: "é", accepted: rows, skipped: 1 });
  expect(Buffer.compare(batchOf(payload), batch)).toBe(0);
  expect(payload.length).toBe(payload.buffer.byteLength);
});
