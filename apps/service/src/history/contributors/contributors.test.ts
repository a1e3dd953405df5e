import { describe, expect, test } from "vitest";
import {
  DAY,
  HOUR,
  HOURLY,
  Machine,
  MINUTE,
  request,
  START_MS,
  scoreOf,
  served,
} from "../../lifecycle/node.fixture.ts";
import { allContributors, sumOf } from "../history.fixture.ts";

const weightsOf = (events: { weight: number }[]) => events.map(({ weight }) => weight);

test("events come largest contribution first, with their shown fields, and add up to the score", async () => {
  const machine = new Machine({ ...HOURLY, input: { show: ["note"] } });
  const node = await machine.start();
  await node.ingest(request([{ entity: "a", weight: 8, time: START_MS - 3 * HOUR, note: "old" }, { entity: "b" }]));
  await node.ingest(
    request([
      { entity: "a", weight: 2, type: "call" },
      { entity: "a", weight: -0.5 },
    ]),
  );
  expect(await node.contributors({ entity: "a" })).toMatchObject({
    score: expect.closeTo(2.5),
    unlisted: 0,
    next: null,
    events: [
      { type: "call", weight: 2, contribution: 2, fields: {} },
      { time: "2026-12-31T21:00:00.000Z", weight: 8, contribution: expect.closeTo(1), fields: { note: "old" } },
      { weight: -0.5 },
    ],
  });
  expect(await node.contributors({ entity: "nobody" })).toBeNull();
  await expect(node.contributors({ entity: "a", score: "haet" })).rejects.toMatchObject({ code: "unknown_score" });
  await expect(node.contributors({ entity: "a", after: "x" })).rejects.toMatchObject({ code: "bad_cursor" });
});

test("pages give each of many equal events once, though time passes and more arrive", async () => {
  const machine = new Machine();
  const node = await machine.start();
  for (let batch = 0; batch < 3; batch++) await node.ingest(request(Array(5).fill({ entity: "a" })));
  const first = await node.contributors({ entity: "a", k: 8 });
  await machine.pass(HOUR);
  await node.ingest(request([{ entity: "a", weight: 0.1 }]));
  const second = await node.contributors({ entity: "a", k: 8, after: first?.next as string });
  expect(second).toMatchObject({ at: first?.at, score: 15, next: null });
  expect(sumOf([...(first?.events ?? []), ...(second?.events ?? [])])).toBe(15);
});

test("an event dated a little ahead counts as of its arrival", async () => {
  const machine = new Machine();
  const node = await machine.start();
  await node.ingest(request([{ entity: "a", time: START_MS + 4 * MINUTE }]));
  await machine.pass(HOUR);
  expect(await node.contributors({ entity: "a" })).toMatchObject({
    unlisted: 0,
    events: [{ time: new Date(START_MS).toISOString(), contribution: expect.closeTo(0.5, 12) }],
  });
});

describe.each([{}, { id: "id" }])("with input %j", (input) => {
  const model = { input, scores: { heat: { halfLife: "1h" }, other: { halfLife: "2h" } } };

  test("a reset ends one score's events, an erasure all, and forgetting the faded", async () => {
    const machine = new Machine(model);
    const node = await machine.start();
    const send = (weight: number) => node.ingest(request([{ entity: "a", weight, id: `e${weight}` }]));
    await send(1);
    await node.command({ kind: "reset", entity: "a", name: "heat" });
    await send(2);
    expect(weightsOf(await allContributors(node, "a", "heat"))).toEqual([2]);
    expect(weightsOf(await allContributors(node, "a", "other"))).toEqual([2, 1]);
    await node.command({ kind: "delete", entity: "a" });
    await send(3);
    expect(weightsOf(await allContributors(node, "a", "other"))).toEqual([3]);
    await machine.pass(10 * DAY);
    expect(await node.contributors({ entity: "a" })).toBeNull();
    await send(3);
    expect(await allContributors(node, "a", "other")).toMatchObject([{ contribution: 3 }]);
  });
});

test("only the last version of a corrected event is listed, and none of a retracted one", async () => {
  const node = await new Machine({ ...HOURLY, input: { id: "id", show: ["note"] } }).start();
  const send = (...rows: object[]) => node.ingest(request(rows.map((row) => ({ entity: "a", ...row }))));
  await send({ id: "x", weight: 1e30 }, { id: "y", weight: 2, note: "typo" }, { id: "z", weight: 3 }, { weight: 0.25 });
  await send({ id: "x", weight: 1 }, { id: "y", weight: 2, note: "fixed" });
  await send({ id: "x", weight: 1 });
  await node.command({ kind: "retract", id: "z" });
  expect(await node.contributors({ entity: "a" })).toMatchObject({
    score: 3.25,
    unlisted: 0,
    events: [{ id: "y", fields: { note: "fixed" } }, { id: "x", weight: 1 }, { weight: 0.25 }],
  });
});

test.each([
  ["2h", 1, 0.125],
  ["none", 0, 1.125],
])("under history: %s, what is no longer kept is reported as unlisted", async (history, listed, unlisted) => {
  const machine = new Machine({ ...HOURLY, storage: { history } });
  const node = await machine.start();
  await node.ingest(request([{ entity: "a" }]));
  await machine.pass(3 * HOUR);
  await node.ingest(request([{ entity: "a" }]));
  const page = await node.contributors({ entity: "a" });
  expect([page?.events.length, page?.unlisted]).toEqual([listed, expect.closeTo(unlisted, 12)]);
});

describe("the index", () => {
  async function filled(batches: number) {
    const machine = new Machine(HOURLY, { indexEntries: 2_000, segmentBytes: 1 << 20 });
    const node = await machine.start();
    for (let batch = 0; batch < batches; batch++) {
      const others = Array.from({ length: 1_000 }, (_, at) => ({ entity: `other ${batch} ${at}` }));
      await node.ingest(request(batch === 1 || batch === 6 ? [...others, { entity: "a" }] : others));
    }
    expect(await allContributors(node, "a")).toHaveLength(2);
    return { machine, node };
  }

  test("keeps what a question reads to that entity's records, however long the journal", async () => {
    const bytesRead = async (batches: number) => {
      const { machine, node } = await filled(batches);
      const before = machine.disk.counts.bytesRead;
      await node.contributors({ entity: "a" });
      return machine.disk.counts.bytesRead - before;
    };
    expect(await bytesRead(48)).toBeLessThan(1.5 * (await bytesRead(8)));
  });

  test("is made again if it is damaged, or if a change of model renames entities", async () => {
    const { machine, node } = await filled(8);
    await node.close();
    const spans = machine.disk.files().filter(([path]) => path.includes("/index/"));
    expect(spans.length).toBeGreaterThan(1);
    for (const [, bytes] of spans) bytes.fill(7, 2_100);
    const again = await machine.start();
    expect(await allContributors(again, "a")).toHaveLength(2);
    expect(machine.logged).toContain("The journal's index is damaged. Making it again.");
    await again.setModel(served({ ...HOURLY, input: { kind: "user" } }));
    expect(await allContributors(again, "user:a")).toHaveLength(2);
  });
});

describe("the curve", () => {
  test("has the score after each instant and reset, and when it will cross each threshold", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request([{ entity: "a", weight: 2, type: "call" }]));
    await machine.pass(HOUR);
    await node.ingest(
      request([
        { entity: "a", type: "call" },
        { entity: "a", type: "mail" },
      ]),
    );
    await machine.pass(HOUR);
    await node.command({ kind: "reset", entity: "a" });
    await node.ingest(request([{ entity: "a", weight: 8, time: START_MS + HOUR }]));
    const curve = await node.curve({ entity: "a" });
    expect(
      curve?.points.map(({ time, ...point }) => ({ hour: (Date.parse(time) - START_MS) / HOUR, ...point })),
    ).toEqual([
      { hour: 0, score: 2, events: 1, weight: 2, type: "call" },
      { hour: 1, score: expect.closeTo(3), events: 2, weight: 2 },
      { hour: 2, score: 0, events: 0, weight: 0, reset: true },
      { hour: 2, score: expect.closeTo(4), events: 1, weight: 8, type: "event" },
    ]);
    expect(curve?.thresholds).toEqual([{ flag: "high", atLeast: 1, until: "2027-01-01T04:00:00.000Z" }]);
  });

  test("merges dense events into few points whose scores are still exact", async () => {
    const node = await new Machine().start();
    const times = Array.from({ length: 600 }, (_, at) => START_MS - at * MINUTE);
    await node.ingest(request(times.map((time) => ({ entity: "a", time }))));
    const points = (await node.curve({ entity: "a", k: 20, fromMs: START_MS - 5 * HOUR + 1 }))?.points ?? [];
    expect(points).toHaveLength(21);
    for (const { time, score } of points) {
      const past = times.filter((timeMs) => timeMs <= Date.parse(time));
      expect(score).toBeCloseTo(
        past.reduce((sum, timeMs) => sum + 2 ** ((timeMs - Date.parse(time)) / HOUR), 0),
        9,
      );
    }
    expect(points[20].score).toBeCloseTo((await scoreOf(node, "a")) as number, 9);
  });
});
