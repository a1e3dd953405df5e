import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { startNodes, threeBrokers } from "../ebbline/cluster.ts";
import { oneIncidentEach } from "../ebbline/loaded.ts";
import { ingestRequests, type Server } from "../ebbline/server.ts";
import { type Benchmark, type Sample, timed } from "../harness/benchmark.ts";
import { asRate, inUnits } from "../harness/figures.ts";
import type { Workspace } from "../harness/workspace.ts";
import { inLanes } from "../processes/connection.ts";
import { DAY_MS, END_MS, rowsOf } from "../streams/streams.ts";

const NODES = 3;
const JOURNAL = "ebbline-journal";
const MESSAGES_IN_FLIGHT = 12;
const TOP = `/v1/top?score=short&k=100&at=${new Date(END_MS + 2 * DAY_MS).toISOString()}`;
const formatMegabytes = inUnits(" MB");

interface Traffic {
  messages: number;
  bytes: number;
}

function ingestThrough(nodes: Server[], requests: Buffer[]): Promise<unknown> {
  return Promise.all(nodes.map((node, at) => node.ingest(requests.filter((_, index) => index % nodes.length === at))));
}

async function journalOf(brokers: string): Promise<Traffic> {
  const connection = await connect({ servers: brokers.split(",") });
  const { state } = await (await jetstreamManager(connection)).streams.info(JOURNAL);
  await connection.close();
  return state;
}

/** Publishes to a stream like the journal, which nobody reads. */
async function publishBare(workspace: Workspace, { messages, bytes }: Traffic): Promise<Sample> {
  const brokers = await threeBrokers(workspace);
  // A node waits until the brokers have a leader, and makes the stream.
  for (const node of await startNodes(workspace, brokers, 1)) await node.child.stop();
  const connection = await connect({ servers: brokers.split(","), noAsyncTraces: true });
  workspace.defer(() => connection.close());
  const client = jetstream(connection, { timeout: 60_000 });
  const payloads = new Array<Uint8Array>(messages).fill(new Uint8Array(Math.ceil(bytes / messages)).fill(7));
  const { cost } = await timed(() =>
    inLanes(new Array(MESSAGES_IN_FLIGHT).fill(0), payloads, (_, each) => client.publish("ebbline.journal", each)),
  );
  return { cost };
}

/** What the fullest node holds beyond an empty one, once the nodes have loaded their shares from the broker. */
async function memoryOf(
  outer: Workspace,
  brokers: string,
  count: number,
  bareBytes: number,
): Promise<Sample & { own: number }> {
  return outer.within(async (workspace) => {
    const nodes = await startNodes(workspace, brokers, count);
    const answer = await nodes[0].call("GET", TOP);
    const own = Math.max(...(await Promise.all(nodes.map((node) => node.metric("ebbline_state_bytes")))));
    const residentBytes = Math.max(...nodes.map(({ child }) => child.residentBytes()));
    await Promise.all(nodes.map(({ child }) => child.stop()));
    return { cost: (residentBytes - bareBytes) / 1e6, answer, own: own / 1e6 };
  });
}

export const clusterRows: Benchmark[] = [
  {
    id: "cluster-ingest",
    job: "Ingest over HTTP through 3 nodes on 3 brokers, Arrow, 2M events",
    peer: "the same brokers taking the same bytes",
    target: 0.5,
    cold: true,
    async prepare(outer) {
      const shape = { events: outer.sized(2e6), entities: outer.sized(1e6), spread: "uniform" } as const;
      const requests = ingestRequests(rowsOf("accounts", shape));
      let traffic = { messages: 0, bytes: 0 };
      const ours = (): Promise<Sample> =>
        outer.within(async (workspace) => {
          const brokers = await threeBrokers(workspace);
          const nodes = await startNodes(workspace, brokers, NODES);
          const { cost } = await timed(() => ingestThrough(nodes, requests));
          const counts = await Promise.all(nodes.map((node) => node.metric("ebbline_events_total")));
          if (counts.reduce((sum, count) => sum + count) !== shape.events)
            throw new Error("Some events were not taken.");
          traffic = await journalOf(brokers);
          return { cost };
        });
      await ours();
      return {
        ours,
        peer: () => outer.within((workspace) => publishBare(workspace, traffic)),
        format: asRate(shape.events, "events"),
        note: () => `${Math.round(traffic.bytes / shape.events)} bytes of journal an event`,
      };
    },
  },
  {
    id: "cluster-memory",
    job: "Resident memory of the fullest of 3 nodes, beyond an empty one's, with 3M entities",
    peer: "a cluster of 1 node",
    target: 0.9 * NODES,
    cold: true,
    async prepare(outer) {
      const brokers = await threeBrokers(outer);
      const [loader] = await startNodes(outer, brokers, 1);
      const bareBytes = loader.child.residentBytes();
      await loader.ingest(ingestRequests(oneIncidentEach(outer.sized(3e6))));
      await loader.child.stop();
      const own = new Map<number, number>();
      const side = (count: number) => async (): Promise<Sample> => {
        const sample = await memoryOf(outer, brokers, count, bareBytes);
        own.set(count, sample.own);
        return sample;
      };
      const note = (): string =>
        `by their own counts ${[NODES, 1].map((count) => formatMegabytes(own.get(count) ?? 0)).join(" and ")}`;
      return { ours: side(NODES), peer: side(1), format: formatMegabytes, note };
    },
  },
];
