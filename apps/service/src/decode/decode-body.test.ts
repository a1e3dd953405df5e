import { gzipSync } from "node:zlib";
import { BatchMapper, readBatch } from "@ebbline/engine/shard";
import { expect, test } from "vitest";
import { eventsOf, modelWith, type ReadOptions, readPaths, saved } from "./decode.fixture.ts";
import { decodeBody } from "./decode-body.ts";
import { MAX_BODY_BYTES } from "./limits.ts";
import { PIECE_CONTENT_TYPE } from "./piece-body.ts";
import { tableOfSource } from "./read-rows.ts";
import { requestBodies } from "./request-bodies.ts";

const nowMs = Date.UTC(2027, 0);
const mapper = new BatchMapper(modelWith());
const post = (body: string | Uint8Array, type?: string, encoding?: string, to = mapper) =>
  decodeBody(Buffer.from(body), type, encoding, to, { nowMs, keepSource: true });

const ROW = '{"entity":"é","time":"2026-04-25","hours":1.5}';
const EVENT = { entity: "é", timeMs: Date.UTC(2026, 3, 25), weight: 1.5 };
const BODIES: [string, string | Uint8Array, number][] = [
  ["application/json", ROW, 1],
  ["Application/JSON; charset=UTF-8", ` [${ROW},\n${ROW}]\n`, 2],
  ["application/json", `[${Array(100).fill(ROW)}]`, 100],
  ["application/json", "[]", 0],
  ["application/x-ndjson", `${ROW}\n\n${ROW}`, 2],
  ["application/x-ndjson", "", 0],
  ["text/csv", "Title\r\nEntity;Time;Hours\r\né;25.04.2026;1,500\r\n;;\r\né;25.04.2026;1,5", 2],
  ["text/csv; charset=windows-1252", Buffer.from('entity,time,hours\n"é",2026-04-25,1.5,\n', "latin1"), 1],
  ["text/csv; decimal-mark=comma", "entity;time;hours\né;2026-04-25;1,500\n", 1],
];

test.each(BODIES)("a body of %s is read, plain or gzipped (%#)", async (type, body, count) => {
  expect(eventsOf([await post(body, type)])).toEqual(Array(count).fill(EVENT));
  expect(eventsOf([await post(gzipSync(body), type, "gzip")])).toEqual(Array(count).fill(EVENT));
});

test.each(BODIES)(
  "the stored rows of %s give the same events again, rewritten or not (%#)",
  async (type, body, count) => {
    const tables = await Promise.all(readBatch((await post(body, type)).batch).sources.map(tableOfSource));
    const rewritten = await Promise.all(tables.map((table) => tableOfSource(table.rewritten((row) => row))));
    for (const stored of [tables, rewritten]) {
      expect(eventsOf(stored.map((table) => mapper.map(table)))).toEqual(Array(count).fill(EVENT));
    }
  },
);

test("a dropped column is not stored, and the others keep their positions", async () => {
  const dropping = new BatchMapper(modelWith({ entity: "column2", drop: ["email"] }));
  const { batch } = await post("Email,who,time,hours\na@b.example,é,2026-04-25,1.5\n", "text/csv", undefined, dropping);
  expect(Buffer.from(batch).includes("a@b.example")).toBe(false);
  expect(eventsOf([dropping.map(await tableOfSource(readBatch(batch).sources[0]))])).toEqual([EVENT]);
});

test.each<[string | undefined, string | Uint8Array, string | undefined, string]>([
  ["application/json", "", undefined, "bad_format"],
  ["application/json", '{"entity":', undefined, "bad_event"],
  ["application/json", `[${ROW}`, undefined, "bad_format"],
  ["application/json", `[${ROW}] x`, undefined, "bad_event"],
  ["application/json", "[1]", undefined, "bad_event"],
  ["application/json", "[".repeat(100_000), undefined, "too_large"],
  ["application/json", Buffer.from(ROW, "latin1"), undefined, "bad_format"],
  ["application/json", ROW, "gzip", "bad_format"],
  ["application/json", ROW, "br", "unsupported_media_type"],
  ["text/csv", "who,hours\na,1\n", undefined, "bad_format"],
  ["text/csv; charset=runes", "entity\na\n", undefined, "bad_encoding"],
  ["text/plain", ROW, undefined, "unsupported_media_type"],
  [undefined, ROW, undefined, "unsupported_media_type"],
  [PIECE_CONTENT_TYPE, ROW, undefined, "bad_format"],
])("a bad body of %s is refused with a code (%#)", async (type, body, encoding, code) => {
  await expect(post(body, type, encoding)).rejects.toMatchObject({ name: "InputError", code });
});

test("a CSV body with no time happens now, unless it has dates that nothing reads", async () => {
  expect(eventsOf([await post("entity,hours\na,1\n", "text/csv")])[0].timeMs).toBe(nowMs);
  await expect(post("entity,created,hours\na,2026-04-25,1\n", "text/csv")).rejects.toThrow("input.time: created");
});

test("an error that advises a flag names the parameter that stands for it", async () => {
  await expect(post("entity;hours\na;1,500\n", "text/csv")).rejects.toThrow("parameter decimal-mark=");
});

test("a body that inflates past the limit is refused", async () => {
  const bomb = gzipSync(Buffer.alloc(MAX_BODY_BYTES + 1, " "), { level: 1 });
  await expect(post(bomb, "application/json", "gzip")).rejects.toMatchObject({ code: "too_large" });
});

test("a large body is one batch, lets other work run, and is refused whole for its last row", async () => {
  const lines = `${ROW}\n`.repeat(70_000);
  let turns = 0;
  let timer = setImmediate(function count() {
    turns++;
    timer = setImmediate(count);
  });
  const mapped = await post(lines, "application/x-ndjson");
  clearImmediate(timer);
  expect(readBatch(mapped.batch).length).toBe(70_000);
  expect(turns).toBeGreaterThanOrEqual(3);
  await expect(post(`${lines}{"entity":"a","hours":"x"}`, "application/x-ndjson")).rejects.toMatchObject({
    details: { row: 70_001, line: 70_001, field: "hours", value: "x" },
  });
});

test("the service reads an import's bodies as a replay reads the file", async () => {
  const path = saved(`Title\nentity;time;hours\n"a\nb";03/04/2026;1.234\nc;never;1\nd;25/04/2026;2,5\n`);
  const options: ReadOptions = { pieceBytes: 2, skipBadRows: true };
  const received = [];
  for await (const { rows, bodyOf, contentType } of requestBodies([path], modelWith(), options)) {
    received.push(await post(bodyOf(rows), contentType));
  }
  expect(eventsOf(received)).toEqual((await readPaths([path], options)).events);
  expect(eventsOf(received)[0]).toEqual({ entity: "a\nb", timeMs: Date.UTC(2026, 3, 3), weight: 1234 });
});
