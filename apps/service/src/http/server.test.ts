import { once } from "node:events";
import { get, type IncomingMessage, request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { ServiceError } from "../service-error.ts";
import { serveInProcess } from "./server.fixture.ts";

const PATIENTLY = { timeout: 30_000 };

/** Sends all of a batch of one event but its last byte. */
function beginUpload(url: string, bytes: number) {
  const headers = { "content-type": "application/json", "content-length": bytes };
  const upload = request(`${url}/v1/events`, { method: "POST", headers }).on("error", () => {});
  const reply = new Promise<IncomingMessage>((resolve) => upload.on("response", resolve));
  upload.write('{"entity":"slow"'.padEnd(bytes - 1));
  return { upload, reply };
}

async function openStream(url: string): Promise<IncomingMessage> {
  const [response] = await once(get(`${url}/v1/transitions`, { headers: { accept: "text/event-stream" } }), "response");
  return response;
}

test("past the memory for bodies, a large one gets 429 while reads go on, and a dropped upload frees its share", async () => {
  const { url, client } = await serveInProcess({ maxHeldBodyBytes: 1_000_000 });
  const uploads = [beginUpload(url, 700_000), beginUpload(url, 700_000)];
  const refused = await Promise.race(uploads.map(({ reply }) => reply));
  expect([refused.statusCode, refused.headers["retry-after"]]).toEqual([429, "1"]);
  expect(await json(refused)).toMatchObject({ code: "overloaded" });
  expect(await client.lookup(["slow"])).toEqual({ entities: [null] });
  for (const { upload } of uploads) upload.destroy();
  const large = { body: '{"entity":"a"}'.padEnd(900_000), contentType: "application/json" };
  await expect.poll(() => client.sendEncoded(large), PATIENTLY).toMatchObject({ accepted: 1 });
  expect(await client.entity("slow")).toBeNull();
});

test("past --max-memory a write that needs more gets 507, and reads go on", async () => {
  const { client } = await serveInProcess({ maxMemoryBytes: 8 * 2 ** 20 });
  const fill = async () => {
    for (let round = 0; round < 200; round++) {
      await client.send(Array.from({ length: 1000 }, (_, n) => ({ entity: `${round}-${n}-`.padEnd(200, "x") })));
    }
  };
  await expect(fill()).rejects.toMatchObject({ status: 507, code: "memory_full" });
  expect((await client.top()).top).toHaveLength(10);
});

test("an unforeseen fault goes to the log, and the caller learns nothing of it", async () => {
  const { client, service, logged } = await serveInProcess();
  vi.spyOn(service, "entityAsJson").mockRejectedValue(new Error("/a/private/path"));
  const error = await client.entity("someone").catch((thrown) => thrown);
  expect(error).toMatchObject({ status: 500, code: "internal", message: expect.not.stringContaining("private") });
  expect(logged).toMatchObject([{ call: "GET /v1/entities/:id", err: { message: "/a/private/path" } }]);
});

test("an expired cursor gets 410", async () => {
  const { client, service } = await serveInProcess();
  vi.spyOn(service, "transitions").mockRejectedValue(new ServiceError("cursor_expired", "Gone."));
  await expect(client.follow({ after: "old" }).next()).rejects.toMatchObject({ status: 410, code: "cursor_expired" });
});

test("a service that has closed is alive but not ready", async () => {
  const { url, service } = await serveInProcess();
  await service.close();
  const [health, readiness] = await Promise.all([fetch(`${url}/healthz`), fetch(`${url}/readyz`)]);
  expect([health.status, readiness.status, readiness.headers.get("retry-after")]).toEqual([200, 503, "1"]);
});

test("bytes that are not HTTP get a problem too", async () => {
  const { url } = await serveInProcess();
  const reply = await text(connect(Number(new URL(url).port), "127.0.0.1").end("hello\r\n\r\n"));
  expect(reply).toMatch(/^HTTP\/1.1 400 .*application\/problem\+json.*"code":"bad_request"/s);
});

test("closing answers the write under way, and waits for no stream or unused connection", async () => {
  const { url, client, close } = await serveInProcess();
  const unused = connect(Number(new URL(url).port), "127.0.0.1").resume();
  const { upload, reply } = beginUpload(url, 100);
  const stream = await openStream(url);
  await client.top();
  const closed = close();
  await Promise.all([text(stream), once(unused, "close")]);
  upload.end("}");
  expect(await json(await reply)).toMatchObject({ accepted: 1 });
  await closed;
});

describe("a stream", () => {
  test("sends heartbeats while nothing happens, and is forgotten once its reader leaves", async () => {
    const { url, metrics } = await serveInProcess({ heartbeatMs: 10 });
    const streams = () => metrics.registry.getSingleMetricAsString("ebbline_http_streams");
    let heard = "";
    for await (const chunk of await openStream(url)) {
      expect(await streams()).toMatch(/ 1$/);
      heard += chunk;
      if (heard.length >= 9) break;
    }
    expect(heard).toMatch(/^(:\n\n){3,}$/);
    await expect.poll(streams, PATIENTLY).toMatch(/ 0$/);
  });

  test("stops reading the log while its reader is stalled, and loses nothing", async () => {
    const { url, client, service } = await serveInProcess();
    const total = 20_000;
    await client.send(
      Array.from({ length: total }, (_, n) => ({ entity: `e${n}`, weight: 2, note: "x".repeat(1500) })),
    );
    const reads = vi.spyOn(service, "transitions");
    const stream = await openStream(url);
    for (let seen = -1; seen < reads.mock.calls.length; await sleep(300)) seen = reads.mock.calls.length;
    const pages = await Promise.all(reads.mock.results.map(({ value }) => value));
    // What has been read is what the kernel's socket buffers hold, and one page.
    expect(pages.flatMap(({ entries }) => entries).length).toBeLessThan(total / 2);
    let received = 0;
    for await (const chunk of stream.setEncoding("utf8")) {
      received += chunk.split("{").length - 1;
      // A transition, its scores and its fields.
      if (received >= 3 * total) break;
    }
    expect(received).toBe(3 * total);
  });
});
