import { expect, test } from "vitest";
import { Client, ConnectionError, ProblemError, retryAfterMs } from "./index.ts";
import { hangUp, json, problem, type Step, scriptedServer } from "./scripted-server.fixture.ts";

test("every try of a write carries the same key and body, and the next write has its own key", async () => {
  const cutShort: Step = (response) => response.writeHead(200).write('{"acce', () => response.destroy());
  const { url, seen } = await scriptedServer(hangUp, problem(503), cutShort, json({ accepted: 1 }));
  const client = new Client({ url });
  expect(await client.send({ entity: "a" })).toEqual({ accepted: 1 });
  await client.send({ entity: "a" });
  const keys = seen.map(({ headers }) => headers["idempotency-key"]);
  expect(keys).toEqual([keys[0], keys[0], keys[0], keys[0], expect.not.stringContaining(keys[0] as string)]);
  expect(new Set(seen.map(({ body }) => body))).toEqual(new Set(['{"entity":"a"}']));
});

test("a retry waits out Retry-After", async () => {
  const { url, seen } = await scriptedServer(problem(429, {}, { "retry-after": "1" }), json());
  await new Client({ url }).top();
  expect(seen[1].atMs - seen[0].atMs).toBeGreaterThanOrEqual(1000);
});

test("Retry-After may be a date", () => {
  expect(retryAfterMs(new Date(Date.now() + 60_000).toUTCString())).toBeGreaterThan(50_000);
  expect(retryAfterMs("soon")).toBeUndefined();
});

test("a refusal is thrown at once, with its members", async () => {
  const { url, seen } = await scriptedServer(problem(400, { code: "bad_event", row: 2, field: "weight" }));
  const error = await new Client({ url }).send([{}, {}]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({ status: 400, code: "bad_event", message: "Refused.", problem: { row: 2 } });
  expect(seen).toHaveLength(1);
});

test("a proxy's error page is a problem too, and its 404 is not an unknown entity", async () => {
  const { url } = await scriptedServer((response) => response.writeHead(404).end("<h1>Not here</h1>"));
  await expect(new Client({ url }).entity("a")).rejects.toMatchObject({ status: 404, code: "http_error" });
});

test("a write that is never answered gives up with the key to repeat it by", async () => {
  const { url, seen } = await scriptedServer(() => {});
  const error = await new Client({ url, retries: 1, timeoutMs: 500 }).send({}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConnectionError);
  expect(seen.map(({ headers }) => headers["idempotency-key"])).toEqual([error.idempotencyKey, error.idempotencyKey]);
});

test("aborting ends the wait for a retry", async () => {
  const { url, seen } = await scriptedServer(problem(429, {}, { "retry-after": "200" }));
  const stop = new AbortController();
  const client = new Client({ url, onRetry: () => setTimeout(() => stop.abort(new Error("enough"))) });
  await expect(client.top({ signal: stop.signal })).rejects.toThrow("enough");
  expect(seen).toHaveLength(1);
});

test("a path prefix is kept, ids are escaped, and the token travels only in its header", async () => {
  const { url, seen } = await scriptedServer(json());
  const client = new Client({ url: `${url}/behind/proxy`, token: "s3cret" });
  for (const id of ["a/b?c#$&", "..", "-"]) await client.entity(id);
  await client.top({ at: new Date(0), k: undefined });
  expect(seen.map((request) => request.url)).toEqual([
    "/behind/proxy/v1/entities/a%2Fb%3Fc%23%24%26",
    "/behind/proxy/v1/entities/-?id=..",
    "/behind/proxy/v1/entities/-",
    "/behind/proxy/v1/top?at=1970-01-01T00%3A00%3A00.000Z",
  ]);
  expect(seen[0].headers.authorization).toBe("Bearer s3cret");
});

test("values that JSON would turn into null, or refuse, reach the service as text", async () => {
  const { url, seen } = await scriptedServer(json());
  await new Client({ url }).send({ entity: 2n ** 63n, weight: Number.NaN, time: new Date(Number.NaN), tier: null });
  expect(JSON.parse(seen[0].body)).toEqual({
    entity: "9223372036854775808",
    weight: "NaN",
    time: "Invalid Date",
    tier: null,
  });
});
