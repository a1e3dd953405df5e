import { expect, test } from "vitest";
import { deploy } from "./deployment.fixture.ts";

const model = {
  input: { id: "ticket", show: ["title"] },
  scores: { load: { window: "30d", weight: "hours" } },
  flags: { long: { within: "365d", where: "hours >= 3" } },
};
const { client, call } = await deploy({ model });

const isLong = async (entity: string) => (await client.entity(entity))?.flags.long.raised;

test("a major incident that is corrected to an hour, or retracted, no longer flags or contributes", async () => {
  const incidents = ["a", "b"].flatMap((entity) => [
    { entity, ticket: `${entity}/1`, hours: 4, title: "Outage" },
    { entity, ticket: `${entity}/2`, hours: 2, title: "Slow" },
  ]);
  await client.send(incidents);
  expect([await isLong("a"), await isLong("b")]).toEqual([true, true]);
  await client.send({ ...incidents[0], hours: 1 });
  expect(await client.retract("b/1")).toEqual({ found: 1 });
  expect([await isLong("a"), await isLong("b")]).toEqual([false, false]);
  expect((await client.contributors("a")).events).toMatchObject([
    { id: "a/2", fields: { title: "Slow" } },
    { id: "a/1", weight: 1 },
  ]);
  expect((await client.curve("b")).points).toMatchObject([{ events: 1, score: 2 }]);
});

test("a model can be tried, and then taken on, as YAML", async () => {
  await client.send({ entity: "c", ticket: "c/1", hours: 2.5 });
  const yaml = `# Twice as long.
input: { id: ticket, show: [title] }
scores: { load: { window: 60d, weight: hours } }
flags: { long: { within: 365d, where: hours >= 2.5 } }`;
  const { flags } = await client.setModel(yaml, { dryRun: true });
  expect([flags.long.raised, await isLong("c")]).toEqual([{ count: 1, entities: ["c"] }, false]);
  expect(await client.setModel(yaml)).toEqual({ applied: true, flags });
  expect([await isLong("c"), await client.model()]).toMatchObject([true, { scores: { load: { window: "60d" } } }]);
  expect(await client.modelText()).toEqual({ text: yaml });
});

test("an erased entity leaves the transitions, and a compaction counts it", async () => {
  await client.send({ entity: "d", ticket: "d/1", hours: 9 });
  await client.erase("d");
  const { transitions } = await client.transitions();
  expect(transitions.filter(({ entity }) => entity === "d")).toMatchObject([{ kind: "cleared" }]);
  expect(await client.compact()).toMatchObject({ erased: 1 });
});

test.for<[string, RequestInit | undefined, number, string]>([
  ["/v1/entities/nobody/events", undefined, 404, "unknown_entity"],
  ["/v1/entities/nobody/curve", undefined, 404, "unknown_entity"],
  ["/v1/entities/a/events?score=lod", undefined, 400, "unknown_score"],
  ["/v1/events/nothing", { method: "DELETE" }, 404, "unknown_event"],
  ["/v1/model", { method: "PUT", body: "" }, 400, "bad_model"],
  ["/v1/model", { method: "PUT", body: "scores: { load: { windw: 1d } }" }, 400, "bad_model"],
  ["/v1/model", { method: "PUT", body: "scores: { load: { window: 1d, weight: title } }" }, 409, "bad_stored_row"],
])("%s is refused with a stable code", async ([path, init, status, code]) => {
  expect(await call(path, init)).toMatchObject({ status, body: { code } });
});
