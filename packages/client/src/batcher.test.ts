import { expect, test } from "vitest";
import { Client } from "./index.ts";
import { json, problem, scriptedServer } from "./scripted-server.fixture.ts";

const numbersOf = (body: string) => body.split("\n").map((line) => JSON.parse(line).n);

test("rows added together leave in few requests, in order", async () => {
  const { url, seen } = await scriptedServer(json());
  const batcher = new Client({ url }).batcher({ maxRows: 100, source: "taps" });
  for (let n = 0; n < 250; n++) void batcher.add({ n });
  await batcher.flush();
  expect(seen.map(({ body }) => numbersOf(body).length)).toEqual([100, 100, 50]);
  expect(seen.flatMap(({ body }) => numbersOf(body))).toEqual([...Array(250).keys()]);
  expect(seen[0].url).toBe("/v1/events?source=taps");
});

test("bad rows fail alone, and the rest are stored once and in order", async () => {
  const stored: number[] = [];
  const { url } = await scriptedServer((response, request) => {
    const numbers = numbersOf(request.body);
    const row = numbers.findIndex((n) => n === 3 || n === 8) + 1;
    if (row === 0) stored.push(...numbers);
    (row === 0 ? json() : problem(400, { code: "bad_event", row }))(response, request);
  });
  const batcher = new Client({ url }).batcher();
  const results = await Promise.allSettled([...Array(10).keys()].map((n) => batcher.add({ n })));
  expect(results.flatMap(({ status }, n) => (status === "rejected" ? [n] : []))).toEqual([3, 8]);
  expect(stored).toEqual([0, 1, 2, 4, 5, 6, 7, 9]);
});

test("a refusal of the whole request fails each of its rows, and later rows go on", async () => {
  const { url } = await scriptedServer(problem(507), json());
  const batcher = new Client({ url }).batcher();
  const results = await Promise.allSettled([batcher.add({}), batcher.add({})]);
  expect(results).toMatchObject([{ reason: { status: 507 } }, { reason: { status: 507 } }]);
  await batcher.add({});
});

test("large rows are spread over requests, and the queue is bounded", async () => {
  const { url, seen } = await scriptedServer(json());
  const batcher = new Client({ url }).batcher({ maxWaitingRows: 2 });
  const row = { text: "x".repeat(3_000_000) };
  const results = await Promise.allSettled([batcher.add(row), batcher.add(row), batcher.add(row)]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
  expect(seen).toHaveLength(2);
});
