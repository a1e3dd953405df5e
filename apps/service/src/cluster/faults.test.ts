import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Transition } from "@ebbline/client";
import { hasBroker, startBrokers } from "@ebbline/testkit/brokers";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startServe } from "../cli/serve-process.fixture.ts";
import { SECRET, startReceiver } from "../delivery/receiver.fixture.ts";
import { PATIENTLY, scratchDirectory } from "../http/behaviour/deployment.fixture.ts";

const WHOLE_AGAIN_MS = 15_000;
const COUNTERS = Array.from({ length: 12 }, (_, n) => `counter${n}`);
const MODEL = {
  scores: { total: { halfLife: "36500d" } },
  flags: { recent: { within: "300ms", where: 'type == "blip"' } },
};

const receiver = await startReceiver();
const modelFile = join(await scratchDirectory(), "model.json");

describe.skipIf(!hasBroker)("three brokers and three nodes, under load", () => {
  let brokers: Awaited<ReturnType<typeof startBrokers>>;
  const nodes: Awaited<ReturnType<typeof startServe>>[] = [];
  const started: typeof nodes = [];
  /** Batches that have been sent at least once, and those that have been acknowledged. */
  const batches = { sent: 0, acknowledged: 0 };
  /** Whatever any node ever gave for a cursor. */
  const seen = new Map<number, Transition>();
  const wrong: unknown[] = [];
  let load: Promise<unknown>;
  let isLoading = true;
  let turn = 0;

  async function startNode() {
    const args = ["--cluster", brokers.urls, "--model", modelFile, "--webhook", `${receiver.url}/hook`];
    const node = await startServe([...args, "--port", "0", "--workers", "1"], { EBBLINE_WEBHOOK_SECRET: SECRET });
    started.push(node);
    nodes.push(node);
  }

  /** One try. Undefined if the node is gone, or says to come back. */
  async function call(url: string, init?: RequestInit, patienceMs = 2_000) {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(patienceMs) }).catch(() => undefined);
    const body = await response?.json().catch(() => undefined);
    if (response?.ok) return body;
    if (response && !(response.status === 503 && response.headers.has("retry-after"))) wrong.push(body);
    return undefined;
  }

  const anyNode = () => nodes[turn++ % nodes.length].url;

  /** Each batch adds 1 to every counter, and raises a flag that soon clears. It is retried on node after node. */
  async function write(target = anyNode) {
    const batch = batches.sent++;
    const body = JSON.stringify([
      ...COUNTERS.map((entity) => ({ entity })),
      { entity: `blip${batch}`, type: "blip", weight: 0 },
    ]);
    const headers = { "content-type": "application/json", "idempotency-key": `batch${batch}` };
    while (!(await call(`${target()}/v1/events`, { method: "POST", body, headers }))) await sleep(50);
    batches.acknowledged++;
  }

  /** A ranking must have every counter, and each with every write that was acknowledged before it was asked for. */
  async function read(url = anyNode(), patienceMs?: number) {
    const least = batches.acknowledged;
    const page = await call(`${url}/v1/top?k=20`, undefined, patienceMs);
    const totals: number[] = page?.top.map(({ score }: { score: number }) => Math.round(score));
    if (page && (totals.length !== COUNTERS.length || totals.some((total) => total < least || total > batches.sent))) {
      wrong.push({ totals, least, most: batches.sent });
    }
    return page !== undefined;
  }

  /** Pages overlap, so that different nodes are asked for the same places. */
  async function follow() {
    const after = Math.max(0, seen.size - 20);
    const page = await call(`${anyNode()}/v1/transitions?after=${after}&k=500`);
    for (const [index, transition] of (page?.transitions ?? []).entries()) {
      const earlier = seen.get(after + index) ?? transition;
      if (JSON.stringify(earlier) !== JSON.stringify(transition)) wrong.push({ earlier, transition });
      seen.set(after + index, earlier);
    }
  }

  /** Whole means that every node takes a write and ranks every slot. */
  async function expectWholeAgain(fault: string, sinceMs: number) {
    await Promise.all(
      nodes.map(async ({ url }) => {
        await write(() => url);
        while (!(await read(url))) await sleep(50);
      }),
    );
    const tookMs = Math.round(performance.now() - sinceMs);
    console.info(`${fault}: whole again after ${tookMs} ms`);
    expect(wrong).toEqual([]);
    expect(tookMs).toBeLessThan(WHOLE_AGAIN_MS);
  }

  /** Once both other replicas are up to date, so that there is a quorum without it. */
  async function journalLeader() {
    const connection = await connect({ servers: brokers.urls.split(",") });
    const { streams } = await jetstreamManager(connection, { checkAPI: false });
    const group = async () => (await streams.info("ebbline-journal")).cluster;
    await expect.poll(group, PATIENTLY).toMatchObject({ replicas: [{ current: true }, { current: true }] });
    const leader = (await group())?.leader;
    await connection.close();
    return brokers.all.filter(({ name }) => name === leader)[0];
  }

  beforeEach(({ onTestFailed }) => {
    onTestFailed(() => console.error(started.map(({ output }) => output.stderr).join("\n")));
  });

  beforeAll(async () => {
    await writeFile(modelFile, JSON.stringify(MODEL));
    brokers = await startBrokers(3);
    await Promise.all([startNode(), startNode(), startNode()]);
    await write();
    const keepUp = async (work: () => Promise<unknown>) => {
      for (; isLoading; await sleep(20)) await work();
    };
    load = Promise.all([write, write, write, read, follow].map((work) => keepUp(() => work())));
    while (batches.acknowledged < 50) await sleep(50);
  });

  afterAll(async () => {
    isLoading = false;
    await Promise.all(started.map((node) => node.stop("SIGKILL")));
    await brokers.stop();
  });

  test("a node is killed, and another joins", async () => {
    await nodes.shift()?.stop("SIGKILL");
    await expectWholeAgain("node killed", performance.now());
    await startNode();
    await expectWholeAgain("node joined", performance.now());
  });

  test("the journal's leader is killed", async () => {
    await (await journalLeader()).stop("SIGKILL");
    await expectWholeAgain("leader killed", performance.now());
  });

  test("a node is frozen past its lease, with a broker still down, and gives no stale answer when it thaws", async () => {
    const [frozen] = nodes.splice(0, 1);
    frozen.child.kill("SIGSTOP");
    await expectWholeAgain("node frozen", performance.now());
    // These wait in its socket, and are the first that it sees.
    const least = batches.acknowledged;
    const waiting = COUNTERS.map((entity) => call(`${frozen.url}/v1/entities/${entity}`, undefined, 30_000));
    await sleep(100);
    frozen.child.kill("SIGCONT");
    const thawedMs = performance.now();
    nodes.push(frozen);
    for (const state of await Promise.all(waiting)) {
      if (state) expect(Math.round(state.scores.total)).toBeGreaterThanOrEqual(least);
    }
    await expectWholeAgain("node thawed", thawedMs);
  });

  test("every broker is killed after a compaction, and a new node finds all the data", async () => {
    const client = new Client({ url: anyNode() });
    await client.send({ entity: "erased", weight: 0 });
    await client.erase("erased");
    await client.compact();
    await Promise.all(brokers.all.map((broker) => broker.stop("SIGKILL")));
    await Promise.all(brokers.all.map((broker) => broker.start()));
    await startNode();
    await write();
  });

  test("the journal's leader hangs", async () => {
    const leader = await journalLeader();
    leader.signal("SIGSTOP");
    await expectWholeAgain("leader frozen", performance.now());
  });

  test("in the end nothing is lost or doubled, and each transition has one id and was posted", async () => {
    isLoading = false;
    await load;
    const clients = nodes.map(({ url }) => new Client({ url }));
    await expect.poll(() => follow().then(() => seen.size), PATIENTLY).toBe(2 * batches.sent);
    for (const client of clients) {
      const { top } = await client.top({ k: 20 });
      expect(top.map(({ score }) => Math.round(score))).toEqual(COUNTERS.map(() => batches.sent));
      expect((await client.transitions({ k: 10_000 })).transitions).toEqual([...seen.values()]);
    }
    const all = [...seen.values()];
    expect(new Set(all.map(({ entity, kind }) => `${entity} ${kind}`)).size).toBe(all.length);
    const posted = () => [...new Set(receiver.postedTo("/hook").map(({ headers }) => headers["webhook-id"]))];
    await expect.poll(posted, PATIENTLY).toEqual(all.map(({ id }) => id));
    // Each node posting everything would triple them. A change of hands repeats only what was not yet saved.
    expect(receiver.postedTo("/hook").length).toBeLessThan(1.5 * all.length);
    expect(wrong).toEqual([]);
  });
});
