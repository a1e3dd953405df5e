import { oneIncidentEach, serverOfAccounts } from "../ebbline/loaded.ts";
import { Server } from "../ebbline/server.ts";
import type { Benchmark, Sample } from "../harness/benchmark.ts";
import { inUnits } from "../harness/figures.ts";
import type { Workspace } from "../harness/workspace.ts";
import { packedCalls, ValkeyAccounts } from "../peers/valkey.ts";
import type { Child } from "../processes/child.ts";
import { DAY_MS, END_MS } from "../streams/streams.ts";

const AT_MS = END_MS + 2 * DAY_MS;
const formatBytes = inUnits(" bytes");

/** A server that has just started from stored accounts, and given its first answer. */
interface Started extends Sample {
  residentBytes: number;
  /** What it says that its state takes. */
  ownBytes: number;
}

type Restart = () => Promise<Started>;

async function started(child: Child, sample: Sample, ownBytes: Promise<number>): Promise<Started> {
  return { ...sample, ownBytes: await ownBytes, residentBytes: child.residentBytes() };
}

async function storedInEbbline(outer: Workspace, entities: number): Promise<Restart> {
  const directory = outer.emptyDirectory();
  await (await serverOfAccounts(outer, entities, directory)).child.stop();
  return () =>
    outer.within(async (workspace) => {
      const startMs = performance.now();
      const server = await Server.start(workspace, "accounts", directory);
      const { top } = await server.call<{ top: unknown }>(
        "GET",
        `/v1/top?score=short&k=10&at=${new Date(AT_MS).toISOString()}`,
      );
      const result = await started(
        server.child,
        { cost: performance.now() - startMs, answer: top },
        server.metric("ebbline_state_bytes"),
      );
      await server.child.stop();
      return result;
    });
}

async function storedInValkey(outer: Workspace, entities: number): Promise<Restart> {
  const directory = outer.emptyDirectory();
  await outer.within(async (workspace) => {
    const valkey = await ValkeyAccounts.start(workspace, [], directory);
    await valkey.ingest(packedCalls(oneIncidentEach(entities)), 4, 0);
    await valkey.client.save();
  });
  return () =>
    outer.within(async (workspace) => {
      const startMs = performance.now();
      const valkey = await ValkeyAccounts.start(workspace, [], directory);
      const answer = await valkey.top(10, AT_MS);
      return started(valkey.child, { cost: performance.now() - startMs, answer }, valkey.usedBytes());
    });
}

/** What each entity adds, over a server that holds only one. */
async function memorySide(
  workspace: Workspace,
  store: typeof storedInValkey,
): Promise<{ side: () => Promise<Sample>; own: () => string }> {
  const entities = workspace.sized(1e6);
  const bare = await (await store(workspace, 1))();
  const restart = await store(workspace, entities);
  let ownBytes = Number.NaN;
  return {
    async side() {
      const full = await restart();
      ownBytes = (full.ownBytes - bare.ownBytes) / entities;
      return { cost: (full.residentBytes - bare.residentBytes) / entities, answer: full.answer };
    },
    own: () => formatBytes(ownBytes),
  };
}

export const storedRows: Benchmark[] = [
  {
    id: "memory",
    job: "Resident memory for each of 1M entities after a restart, flags and timers included",
    peer: "Valkey with a full ranking",
    target: 1,
    limit: 128,
    cold: true,
    async prepare(workspace) {
      const [ours, peer] = [await memorySide(workspace, storedInEbbline), await memorySide(workspace, storedInValkey)];
      const note = (): string => `by their own counts ${ours.own()}, and Valkey ${peer.own()}`;
      return { ours: ours.side, peer: peer.side, format: formatBytes, note };
    },
  },
  {
    id: "restart",
    job: "Restart with 1M entities, up to the first answer",
    peer: "Valkey from its snapshot",
    target: 1,
    cold: true,
    async prepare(workspace) {
      const entities = workspace.sized(1e6);
      return { ours: await storedInEbbline(workspace, entities), peer: await storedInValkey(workspace, entities) };
    },
  },
];
