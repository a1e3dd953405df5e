import { gzipSync } from "node:zlib";
import { tableFromArrays, tableToIPC } from "apache-arrow";
import { describe, expect, test } from "vitest";
import { deploy, post } from "./deployment.fixture.ts";

const { client, call, restart } = await deploy({
  model: {
    scores: { total: { halfLife: "3650d" }, month: { window: "30d" }, quick: { halfLife: "1s" } },
    flags: { spike: { score: "quick", atLeast: 1 } },
    outcomes: { failure: { causes: { "*": { kernel: "uniform", within: "1h" } } } },
  },
});

const DAY_MS = 86_400_000;
const MIB = 2 ** 20;
const totalOf = async (entity: string) => (await client.entity(entity))?.scores.total;

describe("formats", () => {
  const json = (entity: string) => [1, 2].map((weight) => JSON.stringify({ entity, weight }));
  const formats: Record<string, (entity: string) => string | Uint8Array> = {
    "application/json": (entity) => `[${json(entity)}]`,
    "application/x-ndjson": (entity) => `${json(entity).join("\n")}\n`,
    "text/csv; charset=utf-8": (entity) => `entity,weight\n"${entity}",1\n"${entity}",2\n`,
    "application/vnd.apache.arrow.stream": (entity) =>
      tableToIPC(tableFromArrays({ entity: [entity, entity], weight: Float64Array.of(1, 2) }), "stream"),
  };

  test.each(Object.keys(formats))("%s is accepted, plain and gzipped", async (contentType) => {
    const body = formats[contentType](contentType);
    expect(await client.sendEncoded({ body, contentType })).toEqual({ accepted: 2, skipped: 0, duplicates: 0 });
    await client.sendEncoded({ body: gzipSync(body), contentType, contentEncoding: "gzip" });
    expect(await totalOf(contentType)).toBeCloseTo(6, 4);
  });

  test("one JSON object is a row, and a row with no entity is skipped", async () => {
    expect((await call("/v1/events", post('{ "entity": "one" }'))).body.accepted).toBe(1);
    expect(await client.send([{ entity: "" }, { entity: "one" }])).toMatchObject({ accepted: 1, skipped: 1 });
    expect(await client.send([])).toMatchObject({ accepted: 0 });
  });

  test("a body of unknown length arrives whole", async () => {
    const lines = Array.from({ length: 50 }, () => '{"entity":"chunked"}\n'.repeat(100));
    const body = ReadableStream.from(lines).pipeThrough(new TextEncoderStream());
    const init = { ...post(body, "application/x-ndjson"), duplex: "half" as const };
    expect((await call("/v1/events", init)).body.accepted).toBe(5000);
  });

  test("broken or foreign bodies are refused by name", async () => {
    const codeOf = async (init: RequestInit) => {
      const { status, body } = await call("/v1/events", init);
      return [status, body.code];
    };
    expect(await codeOf(post("<a/>", "application/xml"))).toEqual([415, "unsupported_media_type"]);
    expect(await codeOf(post("{}", "nonsense"))).toEqual([415, "unsupported_media_type"]);
    expect(await codeOf(post("{}", undefined, { "content-encoding": "gzip" }))).toEqual([400, "bad_format"]);
    expect((await codeOf(post('[{"entity":')))[0]).toBe(400);
  });
});

describe("a batch with one bad row is refused whole", () => {
  const manyFeatures = Array.from({ length: 257 }, (_, n) => `f${n}`);
  test.each([
    ["weight", Number.NaN],
    ["weight", Number.POSITIVE_INFINITY],
    ["weight", 1e200],
    ["time", "last Tuesday"],
    ["time", new Date(Date.now() + 365 * DAY_MS)],
    ["entity", "x".repeat(1025)],
    ["features", manyFeatures],
  ])("%s, case %#", async (field, value) => {
    const rows = [{ entity: "untouched" }, { entity: "untouched" }, { entity: "untouched", [field]: value }];
    await expect(client.send(rows)).rejects.toMatchObject({
      status: 400,
      problem: { code: "bad_event", row: 3, field, value: expect.anything() },
    });
    expect(await client.entity("untouched")).toBeNull();
  });

  test("and the clock has not moved", async () => {
    const { entities = [] } = await client.send({ entity: "now", time: new Date() }, { return: "entities" });
    expect(entities[0].scores.month).toBeCloseTo(1, 3);
  });

  test("except in the batcher, where it fails alone", async () => {
    const batcher = client.batcher();
    const results = await Promise.allSettled(
      [1, "lots", 2].map((weight) => batcher.add({ entity: "batched", weight })),
    );
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await totalOf("batched")).toBeCloseTo(3, 4);
  });
});

test("a body over 64 MiB is refused, whether as sent or once inflated", async () => {
  const body = Buffer.alloc(64 * MIB + 1, "\n");
  const contentType = "application/x-ndjson";
  const refusal = { status: 413, code: "too_large" };
  await expect(client.sendEncoded({ body, contentType })).rejects.toMatchObject(refusal);
  const bomb = { body: gzipSync(body, { level: 1 }), contentType, contentEncoding: "gzip" } as const;
  await expect(client.sendEncoded(bomb)).rejects.toMatchObject(refusal);
});

describe("lateness", () => {
  test("a late event counts as if it had come in order", async () => {
    const [now, monthAgo] = [Date.now(), Date.now() - 30 * DAY_MS];
    for (const time of [now, monthAgo]) await client.send({ entity: "late", time });
    for (const time of [monthAgo, now]) await client.send({ entity: "ordered", time });
    const { entities } = await client.lookup(["late", "ordered"], { at: now + 30 * DAY_MS });
    for (const entity of entities) expect(entity?.scores.month).toBeCloseTo(0.11, 12);
  });

  test("epoch seconds and milliseconds are the same instant", async () => {
    const seconds = Math.floor(Date.now() / 1000) - 86_400;
    await client.send({ entity: "seconds", time: seconds });
    await client.send({ entity: "millis", time: seconds * 1000 });
    const [first, second] = (await client.lookup(["seconds", "millis"])).entities;
    expect(first?.scores).toEqual(second?.scores);
  });

  test("an event that is 50 ms late raises at its own time, and an old one raises nothing", async () => {
    const { next: after } = await client.transitions({ last: 0 });
    const time = new Date(Date.now() - 50);
    await client.send([
      { entity: "delayed", time },
      { entity: "ancient", time: Date.now() - 3_600_000, weight: 100 },
    ]);
    const { transitions } = await client.transitions({ after });
    expect(transitions.filter(({ entity }) => entity === "ancient")).toEqual([]);
    expect(transitions).toContainEqual(
      expect.objectContaining({ entity: "delayed", kind: "raised", time: time.toISOString() }),
    );
  });
});

describe("Idempotency-Key", () => {
  test("the same batch and key count once: at the same moment, later, and after a crash", async () => {
    const send = () => client.send([{ entity: "keyed" }, { entity: "keyed" }], { idempotencyKey: "batch-1" });
    const replies = [...(await Promise.all([send(), send(), send()])), await send()];
    await restart("SIGKILL");
    for (const reply of [...replies, await send()]) expect(reply).toEqual({ accepted: 2, skipped: 0, duplicates: 0 });
    expect(await totalOf("keyed")).toBeCloseTo(2, 4);
  });

  test("another batch under a used key is refused, not dropped", async () => {
    await client.send({ entity: "first" }, { idempotencyKey: "batch-2" });
    const reused = client.send({ entity: "second" }, { idempotencyKey: "batch-2" });
    await expect(reused).rejects.toMatchObject({ status: 422, code: "idempotency_key_reused" });
  });

  test("a refused batch does not use up its key", async () => {
    await expect(client.send({ entity: "mended", weight: "x" }, { idempotencyKey: "batch-3" })).rejects.toThrow();
    await client.send({ entity: "mended", weight: 5 }, { idempotencyKey: "batch-3" });
    expect(await totalOf("mended")).toBeCloseTo(5, 4);
  });

  test("a repeated reset spares the events that came in between", async () => {
    await client.send({ entity: "again" });
    await client.reset("again", { idempotencyKey: "reset-1" });
    await client.send({ entity: "again", weight: 7 });
    await client.reset("again", { idempotencyKey: "reset-1" });
    expect(await totalOf("again")).toBeCloseTo(7, 4);
  });
});
