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
/** Slots do not divide evenly, and arrays grow in steps. */
const LEAST_SHARE_OF_PROPORTION = 0.9;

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

/** Sets the fullest of several nodes against one that holds everything, each just loaded from the same brokers. */
function memoryRow(id: string, job: string, bytesOf: (node: Server) => number | Promise<number>): Benchmark {
  return {
    id,
    job,
    peer: "a cluster of 1 node",
    target: NODES * LEAST_SHARE_OF_PROPORTION,
    cold: true,
    async prepare(outer) {
      const brokers = await threeBrokers(outer);
      const [loader] = await startNodes(outer, brokers, 1);
      const emptyBytes = await bytesOf(loader);
      await loader.ingest(ingestRequests(oneIncidentEach(outer.sized(3e6))));
      await loader.child.stop();
      const side = (count: number) => (): Promise<Sample> =>
        outer.within(async (workspace) => {
          const nodes = await startNodes(workspace, brokers, count);
          const answer = await nodes[0].call("GET", TOP);
          const bytes = Math.max(...(await Promise.all(nodes.map(bytesOf))));
          await Promise.all(nodes.map(({ child }) => child.stop()));
          return { cost: (bytes - emptyBytes) / 1e6, answer };
        });
      return { ours: side(NODES), peer: side(1), format: inUnits(" MB") };
    },
  };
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
  memoryRow("cluster-state", "The state on the fullest of 3 nodes, with 3M entities", (node) =>
    node.metric("ebbline_state_bytes"),
  ),
  memoryRow("cluster-resident", "Its resident memory, beyond an empty node's", ({ child }) => child.residentBytes()),
];
