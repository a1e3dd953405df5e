import { setImmediate } from "node:timers/promises";
import type { ModelInput } from "@ebbline/engine";
import { askWhy } from "@ebbline/engine/shard";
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
import { allContributors, announced, stateOf, sumOf } from "../history.fixture.ts";

const withHalfLife = (halfLife: string, rest: ModelInput = {}) =>
  served({ ...HOURLY, scores: { heat: { halfLife } }, ...rest });
const NONE = { storage: { history: "none" } };

async function started(model: ModelInput, ...rows: object[]) {
  const machine = new Machine(model);
  const node = await machine.start();
  await node.ingest(request(rows));
  return { machine, node };
}

test.each(["a call", "a start"])(
  "w=8 on day 0 and w=2 on day 2 are 3 on day 4, once %s makes the half-life 2 days",
  async (way) => {
    let { machine, node } = await started({ scores: { heat: { halfLife: "1d" } } }, { entity: "a", weight: 8 });
    await machine.pass(2 * DAY);
    await node.ingest(request([{ entity: "a", weight: 2 }]));
    await machine.pass(DAY);
    if (way === "a call") await node.setModel(withHalfLife("2d"));
    await node.close();
    node = await machine.start({ model: way === "a call" ? undefined : withHalfLife("2d"), workers: 3 });
    await machine.pass(DAY);
    expect(await scoreOf(node, "a")).toBeCloseTo(3, 12);
    expect(await node.readModel()).toEqual(withHalfLife("2d"));
  },
);

test("only flags that differ are announced, and a dry run tells the same and changes nothing", async () => {
  const weights = { stays: 64, rises: 2, never: 0.5 };
  const { machine, node } = await started(
    HOURLY,
    ...Object.entries(weights).map(([entity, weight]) => ({ entity, weight })),
  );
  await machine.pass(2 * HOUR);
  const cursor = await node.latestCursor();
  const flags = { high: { raised: { count: 1, entities: ["rises"] }, cleared: { count: 0, entities: [] } } };
  expect(await node.setModel(withHalfLife("4h"), { dryRun: true })).toEqual({ applied: false, flags });
  expect([await announced(node, cursor), (await node.readModel()).document, await scoreOf(node, "rises")]).toEqual([
    [],
    HOURLY,
    0.5,
  ]);

  expect(await node.setModel(withHalfLife("4h"))).toEqual({ applied: true, flags });
  expect(await announced(node, cursor)).toEqual(["rises raised high"]);
  expect((await stateOf(node, "stays"))?.flags.high.since).toBe(new Date(START_MS).toISOString());
  await machine.pass(2 * HOUR + MINUTE);
  expect(await announced(node, cursor)).toEqual(["rises raised high", "rises cleared high"]);
});

test("a flag that is removed clears once, and no timer of it fires later", async () => {
  const { machine, node } = await started(HOURLY, { entity: "a", weight: 4 });
  await node.setModel(served({ scores: HOURLY.scores }));
  await machine.pass(DAY);
  expect(await announced(node)).toEqual(["a raised high", "a cleared high"]);
});

test("a new score and window read fields of the stored rows that no model read before", async () => {
  const { node } = await started(HOURLY, { entity: "a", hours: 3 }, { entity: "a", hours: 1 });
  const next = { scores: { ...HOURLY.scores, long: { halfLife: "1d", weight: "hours" } } };
  await node.setModel(served({ ...next, flags: { major: { within: "1d", where: "hours >= 3" } } }));
  await node.ingest(request([{ entity: "a", hours: 2 }]));
  expect(await stateOf(node, "a")).toMatchObject({ scores: { heat: 3, long: 6 }, flags: { major: { raised: true } } });
  expect(sumOf(await allContributors(node, "a", "long"))).toBe(6);
});

describe.each(["forever", "none"])("under history: %s", (history) => {
  const model = {
    input: { id: "id", attrs: ["tier"] },
    scores: { gone: { halfLife: "1m", weight: 7 }, heat: { halfLife: "1h" } },
    flags: {
      high: { score: "heat", atLeast: 1, cooldown: "1d" },
      busy: { within: "1d", count: 2 },
      slow: { within: "1d", for: "5h" },
    },
    desires: { write: { rise: { halfLife: "1h" }, threshold: [0.5, 0.6], every: "1m", cooldown: "1d" } },
    outcomes: { outage: { causes: { "*": { kernel: "uniform", within: "1d" } } } },
    storage: { history },
  } satisfies ModelInput;
  const rows = [1, 2].map((weight) => ({ entity: "a", weight, id: `e${weight}`, tier: "gold" }));

  test("unchanged definitions keep their state: since, waits, cooldowns, desires, attributes, causes and ids", async () => {
    const { machine, node } = await started(model, ...rows);
    await node.command({ kind: "setAttrs", entity: "a", attrs: { owner: "sam" } });
    await machine.pass(3 * HOUR - 2 * MINUTE);
    for (let step = 0; step < 4; step++) await machine.pass(MINUTE / 2);
    expect(await announced(node)).toEqual(expect.arrayContaining(["a cleared high", "a fired write"]));
    const [before, cursor] = [await stateOf(node, "a"), await node.latestCursor()];
    const added = history === "none" ? {} : { added: { halfLife: "3h", weight: 2 } };
    const next = { ...model, scores: { heat: model.scores.heat, ...added } };
    expect((await node.setModel(served(next))).flags).toEqual({});
    expect(await stateOf(node, "a")).toEqual({
      ...before,
      scores: expect.objectContaining({ heat: before?.scores.heat }),
    });

    await node.command({ kind: "retract", id: "e2" });
    expect(await scoreOf(node, "a")).toBeCloseTo(1 / 8, 12);
    expect((await askWhy((name, args) => node.query(name, args), { outcome: "outage" })).causes).toHaveLength(1);
    await node.ingest(request([{ entity: "a", weight: 100 }]));
    await machine.pass(2 * HOUR + MINUTE);
    expect(await announced(node, cursor)).toEqual(["a cleared busy", "a raised busy", "a raised slow"]);
  });

  test("a threshold moves without history, and a score that had reached its level still has", async () => {
    const flagged = (level: object) => ({
      ...HOURLY,
      storage: { history },
      flags: { high: { score: "heat", atLeast: 4, ...level } },
    });
    const { machine, node } = await started(
      flagged({ clearBelow: 1 }),
      { entity: "a", weight: 4 },
      { entity: "b", weight: 3 },
    );
    await machine.pass(HOUR);
    expect((await node.setModel(served(flagged({ clearBelow: 1.2 })))).flags).toEqual({});
    expect((await node.setModel(served(flagged({ atLeast: 1.4 })))).flags.high.raised.entities).toEqual(["b"]);
  });
});

test("a desire whose rise changes goes on from its present value, and a new one waits for the next event", async () => {
  const desire = (halfLife: string) => ({
    rise: { halfLife },
    threshold: [0.98, 0.99] as [number, number],
    every: "1h",
  });
  const { machine, node } = await started({ ...HOURLY, desires: { write: desire("1h") } }, { entity: "a" });
  await machine.pass(HOUR);
  await node.setModel(withHalfLife("2h", { desires: { write: desire("2h"), call: desire("1h") } }));
  await machine.pass(2 * HOUR);
  expect((await stateOf(node, "a"))?.desires).toMatchObject({
    write: { value: expect.closeTo(0.75, 9) },
    call: { value: 0 },
  });
});

describe("a refusal gives the reason, and the old model goes on", () => {
  const weighed = (weight: string) => served({ scores: { heat: { halfLife: "1h", weight } } });
  test.each<[string, ModelInput, ReturnType<typeof served>, string, string]>([
    ["a new rate with no history", NONE, withHalfLife("2h", NONE), "history_discarded", 'the score "heat"'],
    [
      "a rate that reaches too far back",
      { storage: { history: "1h" } },
      withHalfLife("2h"),
      "history_discarded",
      "only the last",
    ],
    ["a field that was dropped", { input: { drop: ["size"] } }, weighed("size"), "history_discarded", '"size"'],
    ["a stored row that fails", {}, weighed("size"), "bad_stored_row", "large"],
  ])("%s", async (_, rest, next, code, reason) => {
    const { machine, node } = await started({ ...HOURLY, ...rest }, { entity: "a", weight: 4, size: "large" });
    await machine.pass(2 * HOUR);
    const refusal = { code, message: expect.stringContaining(reason) };
    await expect(node.setModel(next)).rejects.toMatchObject(refusal);
    await node.ingest(request([{ entity: "a" }]));
    await node.close();
    await expect(machine.start({ model: next })).rejects.toMatchObject(refusal);
    expect(await scoreOf(await machine.start(), "a")).toBeCloseTo(2, 12);
  });

  test("a second state that would not fit in memory", async () => {
    const { machine, node } = await started(
      HOURLY,
      ...Array.from({ length: 5_000 }, (_, at) => ({ entity: `e${at}` })),
    );
    const maxMemoryBytes = 1.5 * node.metrics().stateBytes;
    await node.close();
    const tight = await machine.start({ maxMemoryBytes });
    await expect(tight.setModel(withHalfLife("2h"))).rejects.toMatchObject({ code: "memory_full" });
    expect(await scoreOf(tight, "e1")).toBe(1);
  });
});

test("history that is cut short will do for a score that would have lost those events anyway", async () => {
  const limited = { storage: { history: "1d" } };
  const { machine, node } = await started({ scores: { slow: { halfLife: "2d" } }, ...limited }, { entity: "a" });
  await machine.pass(2 * DAY);
  await node.ingest(request([{ entity: "a" }]));
  await node.setModel(served({ scores: { slow: { halfLife: "2d" }, fast: { halfLife: "1m" } }, ...limited }));
  expect((await stateOf(node, "a"))?.scores).toEqual({ slow: expect.closeTo(1.5, 12), fast: 1 });
});

test("writes during a change all count under the new model, and every read sees one model whole", async () => {
  const entities = Array.from({ length: 40 }, (_, at) => `e${at}`);
  const rows = entities.map((entity) => ({ entity, size: 10 }));
  const machine = new Machine(HOURLY, { sliceMs: 0 });
  const node = await machine.start({ workers: 3 });
  let [sent, isChanging] = [0, true];
  for (; sent < 5; sent++) await node.ingest(request(rows));
  const write = async () => {
    for (; isChanging; sent++) await node.ingest(request(rows));
  };
  const seen = new Set<string>();
  const read = async () => {
    for (; isChanging; await setImmediate()) {
      const states = await node.query("entities", { entities });
      seen.add([...new Set(states.flatMap((state) => Object.keys(state?.scores ?? {})))].join());
    }
  };
  const change = node.setModel(served({ scores: { size: { halfLife: "1h", weight: "size" } } })).finally(() => {
    isChanging = false;
  });
  await Promise.all([change, write(), write(), read()]);
  expect([...seen]).toEqual(["heat", "size"]);
  expect(sent).toBeGreaterThan(7);
  expect(await scoreOf(node, "e7", "size")).toBe(10 * sent);
});

test("a power cut at any point leaves the old model or the new, whole, with each difference announced once", async () => {
  const outcomes = new Set<string>();
  for (let operations = 0, hasFinished = false; !hasFinished; operations += 2) {
    const { machine, node } = await started(HOURLY, { entity: "a", weight: 2 });
    await machine.pass(2 * HOUR);
    machine.disk.operationsLeft = operations;
    const isApplied = await node.setModel(withHalfLife("4h")).then(Boolean, () => false);
    hasFinished = machine.disk.isProcessAlive;
    machine.disk.cutPower();
    await node.close();
    const again = await machine.start({ model: undefined, workers: 1 });
    const isNew = JSON.stringify((await again.readModel()).document).includes("4h");
    if (isApplied) expect(isNew).toBe(true);
    expect(await scoreOf(again, "a")).toBeCloseTo(isNew ? Math.SQRT2 : 0.5, 12);
    expect(await announced(again)).toEqual(["a raised high", "a cleared high", ...(isNew ? ["a raised high"] : [])]);
    outcomes.add(`${isNew}`);
  }
  expect(outcomes.size).toBe(2);
}, 120_000);

test("a worker that dies after a change that no snapshot holds is restored under the new model", async () => {
  const { machine, node } = await started(HOURLY, { entity: "a", weight: 2 });
  await machine.pass(2 * HOUR);
  machine.disk.capacityBytes = machine.disk.usedBytes + 5_000;
  await node.setModel(withHalfLife("4h"));
  expect(node.metrics().snapshotsTotal).toBeLessThan(2);
  expect(machine.logged).toContain("Could not save a snapshot. Nothing is lost.");
  for (const thread of [...machine.threads]) thread.stop();
  await machine.settle();
  expect(await scoreOf(node, "a")).toBeCloseTo(Math.SQRT2, 12);
});
