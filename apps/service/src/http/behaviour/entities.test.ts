import { describe, expect, test } from "vitest";
import { deploy, PATIENTLY, post } from "./deployment.fixture.ts";

const { client, call } = await deploy({
  model: {
    input: [
      { attrs: ["team"], timeZone: "Asia/Tokyo" },
      { source: "payments", entity: "address", kind: "ip" },
      { source: "payments", entity: "card", kind: "card" },
    ],
    scores: { hot: { halfLife: "1h", groupBy: "team" }, slow: { halfLife: "100h" } },
    flags: {
      high: { score: "hot", atLeast: 100 },
      cardTesting: { all: [{ within: "10m", distinct: "card", count: 3 }, { not: { is: "allowed" } }] },
    },
  },
});

const HOUR_MS = 3_600_000;

describe("ids", () => {
  const ids = [
    "__proto__",
    "a/b",
    "007",
    "7",
    "é",
    "e\u0301",
    ".",
    "..",
    "-",
    "lookup",
    "%2F",
    "a?b#c",
    "😀".repeat(256),
  ];

  test("are kept exactly and apart, in every call that takes one", async () => {
    await client.send(ids.map((entity, n) => ({ entity, weight: n + 1 })));
    for (const [n, entity] of ids.entries()) {
      await client.setAttrs(entity, { attrs: { n } });
      const state = await client.entity(entity);
      expect(state).toMatchObject({ entity, attrs: { n }, scores: { slow: expect.closeTo(n + 1, 2) } });
      await client.reset(entity);
      expect((await client.lookup([entity])).entities).toMatchObject([{ scores: { slow: 0 } }]);
      expect(await client.erase(entity)).toEqual({ found: 1 });
      expect(await client.entity(entity)).toBeNull();
    }
  });

  test("of 19 digits survive being sent as JSON numbers", async () => {
    await call("/v1/events", post('[{"entity":1234567890123456789},{"entity":1234567890123456788}]'));
    const { entities } = await client.search({ text: "12345678901234567" });
    expect(entities).toEqual(["1234567890123456788", "1234567890123456789"]);
  });

  test("over 1 KiB are refused, and unknown ones are 404 or null", async () => {
    await expect(client.setAttrs("é".repeat(513), { attrs: {} })).rejects.toMatchObject({ code: "id_too_long" });
    expect(await call("/v1/entities/nobody")).toMatchObject({ status: 404, body: { code: "unknown_entity" } });
    await expect(client.reset("nobody")).rejects.toMatchObject({ status: 404 });
    expect(await client.lookup(["nobody"])).toEqual({ entities: [null] });
  });
});

test("a forecast takes its time as ISO, with or without an offset, or as an epoch in any unit", async () => {
  const seconds = Math.floor(Date.now() / 1000);
  await client.send({ entity: "forecast", weight: 8, time: seconds });
  const at = seconds + 7200;
  const inBerlin = new Date((at + 3600) * 1000).toISOString().replace("Z", "+01:00");
  const inModelsZone = new Date((at + 9 * 3600) * 1000).toISOString().replace("Z", "");
  expect((await client.entity("forecast", { at: "now" }))?.scores.hot).toBeCloseTo(8, 0);
  for (const text of [at, at * 1e3, at * 1e6, new Date(at * 1000).toISOString(), inBerlin, inModelsZone]) {
    expect((await call(`/v1/entities/forecast?at=${text}`)).body.scores.hot).toBeCloseTo(2, 12);
  }
});

test("a time in the past is refused, not answered with the present", async () => {
  await client.send({ entity: "past" });
  await expect(client.entity("past", { at: Date.now() - HOUR_MS })).rejects.toMatchObject({ status: 400 });
  await expect(client.top({ at: Date.now() - HOUR_MS })).rejects.toMatchObject({ status: 400 });
});

test("attributes may have any name, last for a time, and be unset", async () => {
  await client.send({ entity: "snoozed" });
  const odd = JSON.parse('{"__proto__":{"x":1},"constructor":2}');
  await client.setAttrs("snoozed", { attrs: odd });
  await client.setAttrs("snoozed", { attrs: { snooze: true }, for: "1h" });
  const attrsAt = async (at?: number) => Object.entries((await client.entity("snoozed", { at }))?.attrs ?? {}).sort();
  expect(await attrsAt()).toEqual([...Object.entries(odd), ["snooze", true]]);
  expect(await attrsAt(Date.now() + 2 * HOUR_MS)).toEqual(Object.entries(odd));
  await client.setAttrs("snoozed", { attrs: { snooze: null } });
  expect(await attrsAt()).toEqual(Object.entries(odd));
});

test("a reset zeroes only the score that it names", async () => {
  await client.send({ entity: "partly", weight: 4 });
  await client.reset("partly", { name: "hot" });
  expect((await client.entity("partly"))?.scores).toEqual({ hot: 0, slow: expect.closeTo(4, 2) });
});

test("rankings and flags page through everything once, while scores decay", async () => {
  const rows = Array.from({ length: 25 }, (_, n) => ({ entity: `p${n}`, weight: 1000 - n, team: `t${n % 2}` }));
  await client.send(rows);
  const [ranked, flagged]: string[][] = [[], []];
  for (let after: string | null | undefined; after !== null; ) {
    const page = await client.top({ score: "hot", group: "t0", k: 4, after });
    ranked.push(...page.top.map(({ entity }) => entity));
    after = page.next;
  }
  for (let after: string | null | undefined; after !== null; ) {
    const page = await client.flag("high", { k: 4, after });
    expect(page.count).toBe(25);
    flagged.push(...page.entities.map(({ entity }) => entity));
    after = page.next;
  }
  expect(ranked).toEqual(rows.filter(({ team }) => team === "t0").map(({ entity }) => entity));
  expect(flagged.sort()).toEqual(rows.map(({ entity }) => entity).sort());
  expect((await client.groups({ score: "hot" })).groups).toEqual([
    { group: "t0", entities: 13 },
    { group: "t1", entities: 12 },
  ]);
});

test("a trend puts the newcomer above the steady", async () => {
  await client.send([
    { entity: "steady", weight: 90_000, time: Date.now() - 10 * HOUR_MS },
    { entity: "steady", weight: 9000 },
    { entity: "newcomer", weight: 6000 },
  ]);
  const { top } = await client.top({ score: "hot", over: "slow", min: 5000 });
  expect(top.map(({ entity }) => entity)).toEqual(["newcomer", "steady"]);
});

test("card testing is decided in the reply to the payment, and an allow-list overrules it", async () => {
  async function decisions(address: string) {
    const raised = [];
    for (const card of ["c1", "c2", "c2", "c3"]) {
      const { entities = [] } = await client.send({ address, card }, { source: "payments", return: "entities" });
      expect(entities.map(({ entity }) => entity).sort()).toEqual([`card:${card}`, `ip:${address}`]);
      raised.push(entities.find(({ entity }) => entity === `ip:${address}`)?.flags.cardTesting.raised);
    }
    return raised;
  }
  expect(await decisions("192.0.2.1")).toEqual([false, false, false, true]);
  await client.setAttrs("ip:192.0.2.2", { attrs: { allowed: true }, for: "1s" });
  await client.setAttrs("ip:192.0.2.3", { attrs: { allowed: true } });
  expect(await decisions("192.0.2.3")).toEqual([false, false, false, false]);
  await decisions("192.0.2.2");
  await expect.poll(async () => (await client.flag("cardTesting")).count, PATIENTLY).toBe(2);
});
