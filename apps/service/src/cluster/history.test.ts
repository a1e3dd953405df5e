import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { ModelInput } from "@ebbline/engine";
import { hasBroker } from "@ebbline/testkit/brokers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { allTransitions, HOUR, request, served } from "../lifecycle/node.fixture.ts";
import type { Service } from "../service.ts";
import { Broker } from "./broker/broker.ts";
import { PATIENTLY, sharedBroker, TestCluster } from "./cluster.fixture.ts";
import { Lifetime } from "./lifetime.ts";
import { KEEPER } from "./peers/keeper.ts";
import { Peers } from "./peers/peers.ts";
import { StoredLetters } from "./storage/broker-outbox.ts";
import { Vault } from "./storage/vault.ts";

const MODEL = {
  input: { show: ["note"] },
  scores: { heat: { halfLife: "36500d" } },
  flags: { high: { score: "heat", atLeast: 3 } },
} satisfies ModelInput;
const crowd = (count: number, weight: number) => Array.from({ length: count }, (_, n) => ({ entity: `e${n}`, weight }));

async function filesWith(folder: string, text: string) {
  const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((each) => each.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  const holds = await Promise.all(paths.map(async (path) => (await readFile(path).catch(() => "")).includes(text)));
  return paths.filter((_, at) => holds[at]);
}

describe.skipIf(!hasBroker)("a cluster's past", () => {
  const broker = sharedBroker();

  test("any node tells what makes up a score, from an index that outlives them all", async () => {
    const cluster = await new TestCluster(broker.urls, MODEL, { indexEntries: 50 }).join(2);
    for (const weight of [1, 3, 2]) await cluster.any.ingest(request(crowd(100, weight)));
    const weights = async (entity: string) =>
      (await cluster.any.contributors({ entity }))?.events.map(({ weight }) => weight);
    for (const entity of ["e1", "e2", "e3", "e4"]) expect(await weights(entity)).toEqual([3, 2, 1]);
    await cluster.leave(2);
    await cluster.join(1);
    expect(await weights("e5")).toEqual([3, 2, 1]);
    expect(await cluster.any.curve({ entity: "nobody" })).toBeNull();
  });

  test("an erased entity leaves every node's answers at once, and the broker's files on compaction", async () => {
    const [entity, note] = ["secret-person", "secret-note"];
    const cluster = await new TestCluster(broker.urls, MODEL, { snapshotAfterBytes: () => 1, roundMs: 50 }).join(2);
    await cluster.any.ingest(request([{ entity, note, weight: 9 }, ...crowd(3_000, 4)]));
    await cluster.any.ingest(request([{ entity, note }]));
    await expect.poll(() => cluster.nodes.some((node) => node.metrics().snapshotsTotal), PATIENTLY).toBe(true);
    const everyNodeTells = async () => {
      for (const node of cluster.nodes) {
        const all = await allTransitions(node);
        expect(all).toHaveLength(3_001);
        expect(all.filter(({ transition }) => transition.entity === entity)).toMatchObject([
          { cursor: "3002", transition: { kind: "cleared" } },
        ]);
      }
    };
    await cluster.any.command({ kind: "delete", entity });
    await everyNodeTells();
    expect(await filesWith(broker.store, note)).not.toEqual([]);

    expect(await Promise.all(cluster.nodes.map((node) => node.compact().then(({ erased }) => erased)))).toContain(1);
    await everyNodeTells();
    await expect.poll(() => filesWith(broker.store, "secret-"), PATIENTLY).toEqual([]);
    await cluster.join(1);
    expect((await cluster.any.contributors({ entity: "e7" }))?.events).toMatchObject([{ weight: 4 }]);
    expect((await cluster.any.query("flag", { name: "high" })).count).toBe(3_000);
  });

  const told = async (node: Service) =>
    (await allTransitions(node)).map(({ cursor, transition }) => `${cursor} ${transition.entity} ${transition.kind}`);

  async function raiseAndErase(node: Service, entity: string) {
    await node.ingest(request([{ entity, weight: 9 }]));
    await node.command({ kind: "delete", entity });
    await node.compact();
  }

  test("an erasure's cleared is still told by every node after a compaction, as they come and go", async () => {
    const cluster = await new TestCluster(broker.urls, MODEL).join(1);
    await raiseAndErase(cluster.any, "gone");
    await cluster.join(1);
    for (const node of cluster.nodes) expect(await told(node)).toEqual(["2 gone cleared"]);
    await cluster.leave(1);
    expect(await told(cluster.any)).toEqual(["2 gone cleared"]);
  });

  test("a compaction goes through beside a node that knows nothing of the outbox", async () => {
    const { define } = Peers.prototype;
    const defines = vi.spyOn(Peers.prototype, "define").mockImplementation(function (this: Peers, name, handler) {
      const isUnknown = this.self !== KEEPER && ["addressees", "recall"].includes(name);
      return define.call(this, name, isUnknown ? () => undefined : handler);
    });
    onTestFinished(() => defines.mockRestore());
    const cluster = await new TestCluster(broker.urls, MODEL).join(2);
    await raiseAndErase(cluster.any, "gone");
    expect(await told(cluster.any)).toEqual(["2 gone cleared"]);
  });

  test("the cleared that a reader is owed outlasts every node, unreadable without its secret, until it is taken", async () => {
    const cluster = await new TestCluster(broker.urls, MODEL, { roundMs: 50 }).join(1);
    await cluster.any.claimCursor("hook", "secret");
    // The readers have yet to claim again in the term of the compaction, and its keeper knows only one of them.
    await cluster.join(1);
    await cluster.nodes[1].claimCursor("other hook", "other secret");
    await raiseAndErase(cluster.any, "owed-person");
    await cluster.leave(2);
    await expect.poll(() => filesWith(broker.store, "owed-person"), PATIENTLY).toEqual([]);

    const [life, connected] = [new Lifetime(), await Broker.open(broker, cluster.name)];
    onTestFinished(() => connected.close());
    const owed = async () =>
      (await new StoredLetters(new Vault(life, connected), "").read()).map(({ reader }) => reader);
    expect((await owed()).sort()).toEqual(["hook", "other hook"]);
    const [node] = (await cluster.join(1)).nodes;
    await node.claimCursor("hook", "a guess");
    expect(await told(node)).toEqual([]);
    const cursor = await node.claimCursor("hook", "secret");
    expect([cursor.start, await told(node)]).toEqual(["0", ["2 owed-person cleared"]]);
    await cursor.save("2");
    await expect.poll(owed, PATIENTLY).toEqual(["other hook"]);
  });

  test("a change of model rebuilds every node's slots while writes go on through all of them", async () => {
    const cluster = await new TestCluster(broker.urls, MODEL).join(3);
    await cluster.any.ingest(request(crowd(90, 2)));
    const doubled = served({ ...MODEL, scores: { heat: { halfLife: "36500d", weight: "2 * weight" } } });
    const raised = { high: { raised: { count: 90 } } };
    for (const node of cluster.nodes)
      expect((await node.setModel(doubled, { dryRun: true })).flags).toMatchObject(raised);

    let isChanging = true;
    let sent = 0;
    const load = cluster.nodes.map(async (node) => {
      for (; isChanging; sent++) {
        await node.ingest(request([{ entity: "busy", weight: 1e-3 }]));
        const { top } = await node.query("top", { k: 90 });
        expect(new Set(top.map(({ score }) => Math.round(score))).size).toBe(1);
      }
    });
    expect(await cluster.any.setModel(doubled)).toMatchObject({ applied: true, flags: raised });
    isChanging = false;
    await Promise.all(load);

    await expect(cluster.join(1)).rejects.toThrow("runs a different model");
    await cluster.join(1, { model: doubled });
    for (const node of cluster.nodes) {
      const [busy] = await node.query("entities", { entities: ["busy"], atMs: Date.now() + HOUR });
      expect(busy?.scores.heat).toBeCloseTo(2e-3 * sent, 5);
      expect([(await node.readModel()).document, await node.latestCursor()]).toEqual([doubled.document, "90"]);
    }
  });
});
