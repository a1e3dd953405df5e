import type { ModelInput } from "@ebbline/engine";
import { askFeedback, askWhy } from "@ebbline/engine/shard";
import { expect, test } from "vitest";
import { allTransitions, HOUR, HOURLY, Machine, request, scoreOf, served } from "../../lifecycle/node.fixture.ts";
import type { Service } from "../../service.ts";
import { allContributors, announced, filesWith, stateOf } from "../history.fixture.ts";

const ALICE = "alice@example.org";

/** A row makes an event for its buyer and for its shop, which keeps the buyer's id in every way that it can. */
const SHOPS = {
  input: [
    { entity: "buyer", id: "id" },
    { entity: "shop", id: "id", attrs: ["buyer"], show: ["buyer"], features: ["buyer"] },
  ],
  scores: { heat: { halfLife: "1h" } },
  flags: { high: { score: "heat", atLeast: 1 }, varied: { within: "1d", distinct: "buyer", count: 3 } },
  outcomes: { outage: { causes: { "*": { kernel: "uniform", within: "1d" } }, scope: "all" } },
} satisfies ModelInput;

async function shopping(tuning = {}) {
  const machine = new Machine(SHOPS, { segmentBytes: 2_000, indexEntries: 2, ...tuning });
  const node = await machine.start();
  const sales = [ALICE, "bob", ALICE].map((buyer, at) => ({ buyer, shop: "shop", weight: 2, id: `sale ${at}` }));
  for (const sale of sales) await node.ingest(request([sale], { idempotencyKey: `${sale.buyer} ${sale.id}` }));
  await node.ingest(request([{ buyer: ALICE, id: `${ALICE}/1`, address: "12 Secret Street" }]));
  await node.command({ kind: "retract", id: `${ALICE}/1` });
  await node.command({ kind: "setAttrs", entity: ALICE, attrs: { phone: "555-0199" } });
  await node.command({ kind: "setAttrs", entity: "bob", attrs: { friend: ALICE } });
  await node.ingest(request([{ shop: "shop", type: "outage", weight: 0 }]));
  const ask: Service["query"] = (name, args) => node.query(name, args);
  const { causes } = await askWhy(ask, { outcome: "outage" });
  for (const { ref } of causes) {
    await node.command(
      await askFeedback(ask, { outcome: "outage", entity: "shop", atMs: node.nowMs(), ref, verdict: "confirm" }),
    );
  }
  await allContributors(node, ALICE);
  return { machine, node };
}

const tracesIn = ({ disk }: Machine) => [ALICE, "Secret Street", "555-0199"].flatMap((text) => filesWith(disk, text));

test("an entity is gone from transitions at once, but for one cleared, and cursors stand through a compaction", async () => {
  const machine = new Machine();
  const node = await machine.start();
  await node.ingest(request(["a", "b", "c"].map((entity) => ({ entity, weight: 4 }))));
  await node.command({ kind: "delete", entity: "b" });
  await node.command({ kind: "delete", entity: "b" });
  await node.ingest(request([{ entity: "d", weight: 4 }]));
  const log = await allTransitions(node);
  expect((await announced(node)).sort()).toEqual(["a raised high", "b cleared high", "c raised high", "d raised high"]);

  await node.compact();
  expect(await allTransitions(node)).toEqual(log);
  for (const [at, { cursor }] of log.entries()) {
    expect((await node.transitions({ after: cursor, limit: 1 })).entries).toEqual(log.slice(at + 1, at + 2));
  }
  await node.close();
  expect(await allTransitions(await machine.start())).toEqual(
    log.filter(({ transition }) => transition.entity !== "b"),
  );
});

test("a page is not empty just because all that it would hold is erased", async () => {
  const node = await new Machine().start();
  for (const weight of [4, -4, 4, -4]) await node.ingest(request([{ entity: "a", weight }]));
  await node.command({ kind: "delete", entity: "a" });
  await node.ingest(request([{ entity: "b", weight: 4 }]));
  expect((await node.transitions({ limit: 1 })).entries).toMatchObject([{ transition: { entity: "b" } }]);
});

test("after a compaction no file holds its bytes, no rebuild brings it back, and those it shared rows with keep theirs", async () => {
  const { machine, node } = await shopping();
  await node.close();
  expect(new Set(filesWith(machine.disk, ALICE).map((path) => path.split("/")[2]))).toEqual(
    new Set(["journal", "snapshot", "transitions"]),
  );
  const again = await machine.start();
  await again.command({ kind: "delete", entity: ALICE });
  expect(await again.compact()).toMatchObject({ erased: 1 });
  expect(tracesIn(machine)).toEqual([]);
  expect(JSON.stringify([await stateOf(again, "shop"), await allContributors(again, "shop")])).not.toContain(ALICE);

  await again.setModel(served({ ...SHOPS, scores: { heat: { halfLife: "2h" } } }));
  await again.close();
  expect(tracesIn(machine)).toEqual([]);
  await machine.disk.mount().remove("/data/snapshot");
  const rebuilt = await machine.start({ model: undefined });
  expect((await rebuilt.query("search", {})).entities).toEqual(["bob", "shop"]);
  expect([await scoreOf(rebuilt, "shop"), await scoreOf(rebuilt, "bob")]).toEqual([6, 2]);
  await rebuilt.setModel(served({ ...SHOPS, flags: { varied: { within: "2d", distinct: "buyer", count: 3 } } }));
  expect((await stateOf(rebuilt, "shop"))?.flags.varied.raised, "two sales to one erased buyer").toBe(false);
});

test("it happens by itself within 24 hours, across a restart", async () => {
  const { machine, node } = await shopping();
  await node.command({ kind: "delete", entity: ALICE });
  await machine.pass(12 * HOUR);
  await node.close();
  await machine.start();
  await machine.pass(9 * HOUR);
  await expect.poll(() => machine.logged, { timeout: 20_000 }).toContain("Compacted.");
  expect(tracesIn(machine)).toEqual([]);
});

test("later events for the same id are a new entity, which a compaction leaves alone", async () => {
  const machine = new Machine({ ...HOURLY, input: { show: ["note"] } });
  const node = await machine.start();
  await node.ingest(request([{ entity: ALICE, weight: 4, note: "first life" }]));
  await node.command({ kind: "delete", entity: ALICE });
  await node.ingest(request([{ entity: ALICE, weight: 2, note: "second life" }]));
  await node.compact();
  expect(filesWith(machine.disk, "first life")).toEqual([]);
  expect(await announced(node)).toEqual([`${ALICE} cleared high`, `${ALICE} raised high`]);
  await node.setModel(served({ scores: { heat: { halfLife: "2h" } } }));
  expect(await scoreOf(node, ALICE)).toBe(2);
});

test("a row stays for an entity that only a later model finds in it", async () => {
  const node = await new Machine({ ...HOURLY, input: { entity: "buyer" } }).start();
  const both = { ...HOURLY, input: [{ entity: "buyer" }, { entity: "shop" }] };
  await node.ingest(request([{ buyer: ALICE, shop: "shop" }]));
  await node.setModel(served(both));
  await node.command({ kind: "delete", entity: ALICE });
  await node.compact();
  await node.setModel(served({ ...both, scores: { heat: { halfLife: "2h" } } }));
  expect([await scoreOf(node, "shop"), await scoreOf(node, ALICE)]).toEqual([1, undefined]);
});

test("a change of model that renames entities does not bring an erased one back", async () => {
  const node = await new Machine().start();
  await node.ingest(request([{ entity: "a" }, { entity: "b" }]));
  await node.command({ kind: "delete", entity: "a" });
  await node.setModel(served({ ...HOURLY, input: { kind: "user" } }));
  expect((await node.query("search", {})).entities).toEqual(["user:b"]);
});

test("under history: none it leaves no bytes either", async () => {
  const machine = new Machine({ ...HOURLY, storage: { history: "none" } });
  const node = await machine.start();
  await node.ingest(request([{ entity: ALICE, weight: 4 }, { entity: "bob" }]));
  await node.command({ kind: "delete", entity: ALICE });
  await node.compact();
  expect([tracesIn(machine), await scoreOf(node, "bob")]).toEqual([[], 1]);
});

test("a power cut at any stage of a compaction changes no answer, and the next compaction finishes the work", async () => {
  let cuts = 0;
  for (let operations = 0, hasFinished = false; !hasFinished; operations += 23, cuts++) {
    const { machine, node } = await shopping({ stepBytes: 1 << 20 });
    await node.command({ kind: "delete", entity: ALICE });
    machine.disk.operationsLeft = operations;
    hasFinished = await node.compact().then(Boolean, () => false);
    machine.disk.cutPower();
    await node.close();
    const again = await machine.start();
    expect([await scoreOf(again, ALICE), await scoreOf(again, "shop")]).toEqual([undefined, 6]);
    expect(await announced(again)).not.toContain(`${ALICE} raised high`);
    if (!hasFinished) await again.compact();
    expect(tracesIn(machine)).toEqual([]);
  }
  expect(cuts).toBeGreaterThan(5);
}, 120_000);

test("a reset or a retraction that finds nothing after an erasure does not keep the id in the files", async () => {
  const { machine, node } = await shopping();
  await node.command({ kind: "delete", entity: ALICE });
  expect(await node.command({ kind: "reset", entity: ALICE })).toEqual({ found: 0 });
  expect(await node.command({ kind: "retract", id: `${ALICE}/1` })).toEqual({ found: 0 });
  await node.compact();
  expect(tracesIn(machine)).toEqual([]);
  await node.close();
});

test.each(["taken", "a day old"])(
  "the cleared that a reader is owed outlasts a compaction and a restart, unreadable without its secret, until it is %s",
  async (end) => {
    const machine = new Machine();
    const outboxes = () => filesWith(machine.disk, "letters");
    const first = await machine.start();
    await first.claimCursor("hook", "secret");
    await first.ingest(request([{ entity: ALICE, weight: 4 }]));
    await first.command({ kind: "delete", entity: ALICE });
    await first.compact();
    await first.close();
    expect([tracesIn(machine), outboxes()]).toEqual([[], ["/data/outbox.json"]]);

    const node = await machine.start();
    await node.claimCursor("hook", "a guess");
    expect(await announced(node)).toEqual([]);
    const cursor = await node.claimCursor("hook", "secret");
    await machine.pass(HOUR);
    expect([await announced(node, cursor.start), outboxes().length]).toEqual([[`${ALICE} cleared high`], 1]);
    if (end === "taken") await cursor.save(await node.latestCursor());
    await machine.pass(end === "taken" ? HOUR : 23 * HOUR);
    expect(outboxes()).toEqual([]);
    await node.close();
  },
);

test("another entity's retraction stands, though its id spells an erased one and only a later model reads it", async () => {
  const byTicket = (halfLife: string) => served({ input: { id: "ticket" }, scores: { heat: { halfLife } } });
  const node = await new Machine().start();
  await node.ingest(request([{ entity: "bob", ticket: "T-1" }]));
  await node.ingest(request(["bob-1", "bob-2"].map((ticket) => ({ entity: "other", ticket }))));
  await node.setModel(byTicket("1h"));
  expect(await node.command({ kind: "retract", id: "bob-1" })).toEqual({ found: 1 });
  await node.command({ kind: "delete", entity: "bob" });
  await node.compact();
  await node.setModel(byTicket("2h"));
  expect(await scoreOf(node, "other")).toBe(1);
  await node.close();
});

test("a compaction also drops the history that is past keeping", async () => {
  const machine = new Machine();
  const node = await machine.start();
  await node.ingest(request([{ entity: "a", address: "12 Secret Street" }]));
  await node.setModel(served({ ...HOURLY, storage: { history: "none" } }));
  expect((await node.compact()).reclaimedBytes).toBeGreaterThan(0);
  expect([tracesIn(machine), await scoreOf(node, "a")]).toEqual([[], 1]);
  await node.close();
});
