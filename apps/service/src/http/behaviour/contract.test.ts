import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { describe, expect, test } from "vitest";
import { ebbline } from "../../cli/cli.fixture.ts";
import { ROUTES } from "../routes/index.ts";
import { deploy, post } from "./deployment.fixture.ts";

const model = {
  input: { id: "id", attrs: ["team"], show: ["note"] },
  scores: { hot: { halfLife: "1h", groupBy: "team" } },
  flags: { high: { score: "hot", atLeast: 1 } },
  outcomes: {
    bloating: {
      causes: { meal: { kernel: "lognormal", peak: "2h", spread: 0.75, within: "24h" } },
      links: { dairy: 0.6, wheat: 0.3 },
    },
  },
};
const { url, client, call, directory, modelFile, checked, fetch } = await deploy({ model });

const MINUTE_MS = 60_000;
const outcomeMs = Date.now() - MINUTE_MS;
const rows = Array.from({ length: 60 }, (_, n) => ({
  entity: `person${n % 7}`,
  time: new Date(outcomeMs - (60 - n) * 11 * MINUTE_MS).toISOString(),
  type: "meal",
  weight: 1 + (n % 5),
  features: [["dairy"], ["wheat", "dairy"], ["rice"]][n % 3],
  team: `team${n % 2}`,
  note: `meal ${n}`,
  id: `m${n}`,
}));
const outcome = { entity: "person0", time: new Date(outcomeMs).toISOString(), type: "bloating" };
await client.send([...rows, outcome]);

describe("the command line and the service agree", async () => {
  const file = join(directory, "events.ndjson");
  await writeFile(file, [...rows, outcome].map((row) => JSON.stringify(row)).join("\n"));
  const at = new Date(Date.now() + 30 * MINUTE_MS).toISOString();
  const ask = async (...args: string[]) =>
    JSON.parse((await ebbline([...args, file, "--model", modelFile, "--at", at, "--json"])).stdout);

  test("on top", async () => {
    const { top } = await client.top({ score: "hot", at });
    expect(top).toHaveLength(7);
    const close = top.map(({ entity, score }) => ({ entity, score: expect.closeTo(score, 10) }));
    expect((await ask("run")).top.hot).toEqual(close);
  });

  test("on why", async () => {
    const { causes } = await client.why({ outcome: "bloating", at });
    expect(causes).toHaveLength(10);
    expect((await ask("why", "--outcome", "bloating")).causes).toEqual(causes);
  });
});

test("feedback moves the next answer, counts once, and can be withdrawn", async () => {
  const question = { outcome: "bloating", at: outcome.time, entities: [outcome.entity] };
  const [cause] = (await client.why(question)).causes;
  const linkNow = async () => (await client.why(question)).causes.find(({ ref }) => ref === cause.ref)?.factors.link;
  const about = { outcome: "bloating", entity: outcome.entity, at: outcome.time, ref: cause.ref };
  const once = await client.feedback({ ...about, verdict: "confirm" });
  expect(await linkNow()).toBeGreaterThan(cause.factors.link);
  expect(await client.feedback({ ...about, verdict: "confirm" })).toEqual(once);
  await client.feedback({ ...about, verdict: "withdraw" });
  expect(await linkNow()).toBeCloseTo(cause.factors.link, 12);
  const misplaced = client.feedback({ ...about, at: outcomeMs - 5000 * MINUTE_MS, verdict: "reject" });
  await expect(misplaced).rejects.toMatchObject({ problem: { status: expect.toSatisfy((it) => it < 500) } });
});

test("the OpenAPI document is valid", async () => {
  expect(await new Validator().validate((await call("/openapi.json")).body)).toEqual({ valid: true });
});

test("every call answers as the OpenAPI document says", async () => {
  await client.importPart("tour", { body: '{"entity":"guest"}', contentType: "application/json" }, { part: 0 });
  expect(await client.importProgress("tour")).toEqual({ nextPart: 1 });
  await Promise.all([client.entity("guest"), client.lookup(["guest"]), client.search(), client.flag("high")]);
  await Promise.all([client.groups({ score: "hot" }), client.transitions(), client.links()]);
  await client.setAttrs("guest", { attrs: { team: "visitors" } });
  await Promise.all([client.contributors("guest"), client.curve("guest")]);
  await client.reset("guest");
  await client.erase("guest");
  await client.compact();
  await client.setModel(model, { dryRun: true });
  await client.send({ entity: "guest", id: "e1" });
  await client.retract("e1");
  const { plan } = await client.why({ outcome: "bloating", explain: "segments" });
  expect(plan?.detail).toHaveLength(plan?.segments as number);
  expect((await client.outcomes({ entity: outcome.entity })).outcomes).toMatchObject([outcome]);
  expect(await client.outcomeTypes()).toEqual({ types: [{ type: "bloating", count: 1 }] });
  expect((await client.learn()).links.filter(({ significant }) => significant)).toEqual([]);
  expect(await client.model()).toEqual(model);
  expect((await client.modelText()).text).toContain("groupBy: team");
  expect(await client.outline()).toMatchObject({
    scores: [{ name: "hot", groupBy: "team" }],
    flags: [{ name: "high" }],
  });
  for (const path of ["/healthz", "/readyz", "/metrics"]) await (await fetch(url + path)).text();
  expect(ROUTES.map(({ name }) => name).filter((name) => !checked.has(name))).toEqual([]);
});

test.for<[string, RequestInit | undefined, number, string, string?]>([
  ["/v1/nothing", undefined, 404, "not_found"],
  ["/v1/events", undefined, 405, "method_not_allowed", "POST"],
  ["/v1/entities/%E0%A4", undefined, 400, "bad_url"],
  [`/v1/entities/${"x".repeat(20_000)}`, undefined, 431, "headers_too_large"],
  ["/v1/top?scor=hot", undefined, 400, "bad_request", 'Did you mean "score"?'],
  ["/v1/top?__proto__=1", undefined, 400, "bad_request", "__proto__"],
  ["/v1/model?pretty=1", undefined, 400, "bad_request", "pretty"],
  ["/v1/top?k=10001", undefined, 400, "bad_request", "10000"],
  ["/v1/top?k=few", undefined, 400, "bad_request"],
  ["/v1/top?k=1&k=2", undefined, 400, "bad_request", "more than once"],
  ["/v1/top?at=soon", undefined, 400, "bad_request", "ISO 8601"],
  ["/v1/top?at=1e300", undefined, 400, "bad_request"],
  ["/v1/top?after=nonsense", undefined, 400, "bad_cursor"],
  ["/v1/top?score=hott", undefined, 400, "unknown_score", '"hot"'],
  ["/v1/flags/hihg", undefined, 404, "unknown_flag", '"high"'],
  ["/v1/events?return=all", post("[]"), 400, "bad_request", "entities"],
  ["/v1/events", post("[]", undefined, { "idempotency-key": "k".repeat(256) }), 400, "bad_request"],
  ["/v1/imports/gap?part=3", post('{"entity":"a"}'), 409, "import_out_of_order"],
  ["/v1/why", post("{"), 400, "bad_body"],
  ["/v1/why", post("[]"), 400, "bad_body"],
  ["/v1/why", post("{}"), 400, "bad_request", '"outcome" is missing'],
  ["/v1/why", post('{"outcome":"bloating","entity":"a"}'), 400, "bad_request", 'Did you mean "entities"?'],
  ["/v1/why", post('{"outcome":"bloatin"}'), 400, "unknown_outcome", '"bloating"'],
  ["/v1/entities/a/reset", post('{"name":"hto"}'), 400, "unknown_score", '"hot"'],
  ["/v1/entities/a", { method: "PATCH", body: '{"attrs":{"x":1e999}}' }, 400, "bad_request"],
  [
    "/v1/entities/a",
    { method: "PATCH", body: `{"attrs":{"x":${"[".repeat(9999)}${"]".repeat(9999)}}}` },
    400,
    "bad_request",
  ],
  ["/v1/entities/a", { method: "PATCH", body: '{"attrs":{},"for":"ever"}' }, 400, "bad_request", "duration"],
  ["/v1/entities/a", { method: "PATCH", body: " ".repeat(70_000) }, 413, "too_large", "64 KiB"],
])("refusal %# is a problem with a stable code", async ([path, init, status, code, hint = ""]) => {
  expect(await call(path, init)).toMatchObject({
    status,
    body: { status, code, detail: expect.stringContaining(hint) },
  });
});

test("metrics count calls and refusals, and pass promtool", async ({ skip }) => {
  const input = await (await fetch(`${url}/metrics`)).text();
  expect(input).toMatch(/^ebbline_http_request_duration_seconds_count\{call="top"\} [1-9]/m);
  expect(input).toMatch(/^ebbline_http_problems_total\{status="404",code="not_found"\} 1$/m);
  const { error, status, stderr } = spawnSync("promtool", ["check", "metrics"], { input, encoding: "utf8" });
  if (error) skip("promtool is not installed, so the format was not checked");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
