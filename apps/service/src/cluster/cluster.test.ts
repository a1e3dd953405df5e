import type { ModelInput } from "@ebbline/engine";
import { askFeedback, askWhy } from "@ebbline/engine/shard";
import { hasBroker } from "@ebbline/testkit/brokers";
import { seededRandom } from "@ebbline/testkit/random";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../cli/cli.fixture.ts";
import { learnLinks } from "../learning/learn-links.ts";
import { allTransitions, DAY, HOUR, HOURLY, MINUTE, request, scoreOf, served } from "../lifecycle/node.fixture.ts";
import { openNode } from "../lifecycle/open-node.ts";
import type { Service } from "../service.ts";
import { inlinePool } from "../shards/pool.ts";
import { PATIENTLY, sharedBroker, TestCluster } from "./cluster.fixture.ts";

const OFTEN = { snapshotAfterBytes: () => 1, roundMs: 50 };
const many = (count: number, prefix = "e") => Array.from({ length: count }, (_, n) => `${prefix}${n}`);
const events = (entities: string[], weight = 4) => entities.map((entity) => ({ entity, weight }));

describe.skipIf(!hasBroker)("a cluster", () => {
  const broker = sharedBroker();

  test("gives the answers of one node, through any of its own, as they come and go", async () => {
    const model = {
      input: { id: "id", attrs: ["team"] },
      scores: { heat: { halfLife: "30d", groupBy: "team" } },
      flags: { high: { score: "heat", atLeast: 6 } },
      outcomes: { ill: { causes: { meal: { kernel: "exponential", halfLife: "2h", within: "12h" } }, scope: "all" } },
    } satisfies ModelInput;
    const single = await openNode({ dataDirectory: folderWith(), model: served(model) }, { startPool: inlinePool });
    onTestFinished(() => single.close());
    const cluster = await new TestCluster(broker.urls, model, OFTEN).join(3);
    const random = seededRandom(10);
    const below = (count: number) => Math.floor(random() * count);
    const [startMs, atMs] = [Date.now() - 3 * DAY, Date.now() + HOUR];
    const alike = async <Answer>(call: (service: Service) => Promise<Answer>) => {
      const expected = await call(single);
      expect(await call(cluster.any)).toEqual(expected);
      return expected;
    };
    // The two run moments apart, so the instants at which they announce differ.
    const announced = async (service: Service) =>
      (await allTransitions(service)).map(({ cursor, transition }) => [cursor, transition.entity, transition.kind]);

    for (let round = 0; round < 9; round++) {
      const rows = Array.from({ length: 150 }, () => {
        const n = below(900);
        const kind = n % 9 ? { type: "meal", features: [`food${n % 5}`] } : { type: "ill" };
        return { id: `id${n}`, entity: `p${n % 61}`, team: `t${n % 3}`, time: startMs + n * MINUTE, ...kind };
      });
      await alike((service) => service.ingest(request(rows, { idempotencyKey: `round${round}` })));
      await alike((service) => service.ingest(request(rows, { idempotencyKey: `round${round}` })));
      await alike((service) => service.command({ kind: "retract", id: rows[0].id }));
      await alike((service) => service.command({ kind: "delete", entity: rows[1].entity }));
      await alike(announced);
      const { next } = await alike((service) => service.query("top", { atMs, k: 7 }));
      await alike((service) => service.query("top", { atMs, k: 70, after: next ?? undefined }));
      await alike((service) => service.query("top", { atMs, group: "t1" }));
      await alike(async (service) => (await service.query("flag", { name: "high" })).count);
      const about = { outcome: "ill", atMs: startMs + 600 * MINUTE };
      const { causes } = await alike((service) => askWhy((name, args) => service.query(name, args), about));
      await alike(async (service) => {
        const verdict = { ...about, entity: causes[0].entity, ref: causes[0].ref, verdict: "confirm" } as const;
        return service.command(await askFeedback((name, args) => service.query(name, args), verdict));
      });
      await alike((service) => service.query("links", {}));

      if (round === 2)
        await expect.poll(() => cluster.nodes.some((node) => node.metrics().snapshotsTotal), PATIENTLY).toBe(true);
      if (round === 2) await cluster.join(1);
      if (round === 5) await cluster.leave(2);
      if (round === 5) await cluster.any.query("top", {});
    }
    expect((await alike(announced)).length).toBeGreaterThan(20);
    expect((await alike(learnLinks)).links.length).toBeGreaterThan(0);
  });

  test("takes a batch, and gives answers, many times the size of the broker's largest message", async () => {
    const cluster = await new TestCluster(broker.urls).join(2);
    const entities = many(9_000, "a-rather-long-name-for-an-entity-");
    const result = await cluster.any.ingest(request(events(entities), { returnEntities: true }));
    expect(result.entities?.map(({ entity }) => entity)).toEqual(entities);
    expect((await cluster.any.transitions({ limit: 10_000 })).entries).toHaveLength(9_000);
    for (const node of cluster.nodes) expect(node.metrics().entities / 4_500).toBeCloseTo(1, 1);
  });

  test("counts a request once, whether it comes to every node at once or to nodes that never saw it", async () => {
    const cluster = await new TestCluster(broker.urls, { scores: { heat: { halfLife: "36500d" } } }).join(3);
    const send = (node: Service, n: number) =>
      node.ingest(
        request(events(["a"], 1), n % 2 ? { idempotencyKey: `key${n}` } : { import: { id: `file${n}`, part: 0 } }),
      );
    const sendAll = () => Promise.all(cluster.nodes.flatMap((node) => many(20).map((_, n) => send(node, n))));
    await sendAll();
    await cluster.leave(3);
    await cluster.join(1);
    await sendAll();
    expect(await scoreOf(cluster.any, "a")).toBeCloseTo(20, 5);
    const reused = cluster.any.ingest(request(events(["b"]), { idempotencyKey: "key1" }));
    await expect(reused).rejects.toMatchObject({ code: "idempotency_key_reused" });
  });

  test("refuses no call, and loses or doubles none that has no key, while a node joins and leaves", async () => {
    const cluster = await new TestCluster(broker.urls, { scores: { heat: { halfLife: "36500d" } } }).join(2);
    const [writer, reader] = cluster.nodes;
    let isDone = false;
    const load = (async () => {
      for (let sent = 1; !isDone; sent++) {
        await writer.ingest(request(events(many(5), 1)));
        const { top } = await reader.query("top", {});
        expect(top.map(({ score }) => Math.round(score))).toEqual(many(5).map(() => sent));
      }
    })();
    const changes = cluster.join(1).then(async () => {
      await cluster.nodes.pop()?.close();
      await writer.query("top", {});
      isDone = true;
    });
    await Promise.all([load, changes]);
  });

  test("refuses a node with another model or seed, and says why", async () => {
    const cluster = await new TestCluster(broker.urls).join(1, { seed: 7 });
    await expect(cluster.join(1, { seed: 8 })).rejects.toThrow("was made with seed 7, not 8");
    const model = served({ ...HOURLY, scores: { heat: { halfLife: "2h" } } });
    await expect(cluster.join(1, { model })).rejects.toMatchObject({ code: "model_changed" });
    await expect(new TestCluster(broker.urls).join(1, { model: undefined })).rejects.toMatchObject({
      code: "no_model",
    });
  });

  test("refuses, whole, a write that another node has no memory for", async () => {
    const cluster = await new TestCluster(broker.urls).join(1);
    await cluster.join(1, { maxMemoryBytes: 300_000 });
    const [roomy] = cluster.nodes;
    await roomy.ingest(request(events(many(10))));
    await expect(roomy.ingest(request(events(many(20_000))))).rejects.toMatchObject({ code: "memory_full" });
    expect((await roomy.query("top", { k: 100 })).top).toHaveLength(10);
  });

  test("keeps the broker's time when a node's clock is a little wrong, and refuses a node whose clock is far out", async () => {
    const trueNow = Date.now.bind(Date);
    const now = vi.spyOn(Date, "now").mockImplementation(() => trueNow() + 2 * MINUTE);
    onTestFinished(() => now.mockRestore());
    const cluster = await new TestCluster(broker.urls).join(1);
    const beforeMs = trueNow();
    await cluster.any.ingest(request(events(["a"])));
    const [{ transition }] = await allTransitions(cluster.any);
    expect(Math.abs(Date.parse(transition.time) - beforeMs)).toBeLessThan(20_000);
    now.mockImplementation(() => trueNow() + DAY);
    await expect(cluster.join(1)).rejects.toThrow("over 5 minutes apart");
  });

  test("lets one node at a time hold a cursor, and hands on its place", async () => {
    const cluster = await new TestCluster(broker.urls).join(2);
    const [first, second] = cluster.nodes;
    const held = await first.claimCursor("hook");
    const granted = vi.fn();
    const waiting = second.claimCursor("hook").finally(granted);
    await second.ingest(request(events(many(3))));
    await held.save("2");
    expect(granted).not.toHaveBeenCalled();
    await cluster.leave(1);
    expect([held.lost.aborted, (await waiting).start]).toEqual([true, "2"]);
  });

  test("with no history, drops the journal behind a snapshot and starts again from that", async () => {
    const cluster = await new TestCluster(broker.urls, { ...HOURLY, storage: { history: "none" } }, OFTEN).join(2);
    const sizeOf = () => Math.max(...cluster.nodes.map((node) => node.metrics().journalBytes));
    await cluster.any.ingest(request(events(many(5_000))));
    await expect.poll(() => cluster.nodes.some((node) => node.metrics().snapshotsTotal), PATIENTLY).toBe(true);
    await cluster.join(1);
    await expect.poll(sizeOf, PATIENTLY).toSatisfy((bytes) => bytes > 0 && bytes < 10_000);
    expect((await cluster.any.query("flag", { name: "high" })).count).toBe(5_000);
    expect(await cluster.any.latestCursor()).toBe("5000");
  });
});
