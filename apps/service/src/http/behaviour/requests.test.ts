import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { deploy, post } from "./deployment.fixture.ts";

const model = {
  scores: { fast: { halfLife: "1h" }, slow: { halfLife: "1d" } },
  outcomes: { pain: { causes: { meal: { kernel: "uniform", within: "1d" } } } },
};
const { call, client } = await deploy({ model });
const send = (path: string, body: object) => call(path, post(JSON.stringify(body)));
const put = (path: string, body: object) => call(path, { ...post(JSON.stringify(body)), method: "PUT" });

test.each(["/v1/top?score=&k=&at=&group=&over=&min=&after=", "/v1/transitions?after=", "/v1/links?outcome=&entity="])(
  "a blank parameter is one that is not given: %s",
  async (path) => {
    expect((await call(path)).status).toBe(200);
  },
);

test.each(["dryRun", "dryRun=1", "dryRun=True"])("?%s changes nothing", async (query) => {
  expect((await put(`/v1/model?${query}`, { scores: model.scores })).body).toMatchObject({ applied: false });
});

test("an id may be a number, as in an event, and a null key is one that is not given", async () => {
  await client.send({ entity: 7, type: "meal" });
  const { body } = await send("/v1/why", { outcome: "pain", entities: [7], at: null, k: null });
  expect(body).toMatchObject({ causes: [{ entity: "7" }] });
  expect((await send("/v1/entities/lookup", { entities: [7] })).body).toMatchObject({ entities: [{ entity: "7" }] });
  expect((await send("/v1/entities/lookup", { entities: [2 ** 60] })).status).toBe(400);
  expect((await send("/v1/why", { outcome: null })).body).toMatchObject({ status: 400, field: "outcome" });
});

test("a reset may say `score` for `name`, but may not name two", async () => {
  await client.send({ entity: "r" });
  expect((await send("/v1/entities/r/reset", { score: "fast", name: "slow" })).status).toBe(400);
  await send("/v1/entities/r/reset", { score: "fast" });
  expect((await client.entity("r"))?.scores).toEqual({ fast: 0, slow: expect.closeTo(1) });
});

test("JSON events that curl calls a form are read, and a real form is not", async () => {
  const asForm = (body: string) => call("/v1/events", post(body, "application/x-www-form-urlencoded"));
  expect((await asForm('{"entity": "c"}')).body).toMatchObject({ accepted: 1 });
  expect((await asForm("entity=c")).status).toBe(415);
});

test("a retry is known by its content, however it is compressed", async () => {
  const key = { "idempotency-key": "again" };
  const gzipped = (text: string, level: number) =>
    call("/v1/events", post(gzipSync(text, { level }), undefined, { ...key, "content-encoding": "gzip" }));
  const row = '{"entity": "g"}';
  const replies = [await gzipped(row, 0), await gzipped(row, 9), await call("/v1/events", post(row, undefined, key))];
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect((await client.entity("g"))?.scores.slow).toBeCloseTo(1);
  expect((await gzipped('{"entity": "h"}', 9)).status).toBe(422);
});

test("a large model, which is read on another thread, is checked and served like any other", async () => {
  const links = Object.fromEntries(Array.from({ length: 2_000 }, (_, at) => [`food ${at}`, 0.5]));
  const large = { ...model, outcomes: { pain: { ...model.outcomes.pain, links } } };
  expect((await put("/v1/model", { ...large, flagz: {} })).body).toMatchObject({ code: "bad_model", line: 1 });
  expect((await put("/v1/model", large)).body).toMatchObject({ applied: true });
  expect(await client.model()).toEqual(large);
  expect((await client.links()).links).toHaveLength(2_000);
});
