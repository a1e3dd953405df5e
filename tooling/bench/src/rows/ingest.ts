import { EVENTS_A_REQUEST, INGEST_CONNECTIONS, ingestRequests, Server } from "../ebbline/server.ts";
import { type Benchmark, timed } from "../harness/benchmark.ts";
import { asRate } from "../harness/figures.ts";
import { DURABLE, EVENTS_A_CALL, packedCalls, ValkeyAccounts } from "../peers/valkey.ts";
import { arrowBody, type Body, ndjsonBody } from "../streams/formats.ts";
import { DAY_MS, END_MS, type Row, rowsOf, type StreamShape } from "../streams/streams.ts";

const INSTANCES = 2;
const RANKED = 1000;
const K = 100;
/** Later than any run, so that both sides can be asked about the same instant. */
const AT_MS = END_MS + 2 * DAY_MS;
/** Both sides have the same number of events in flight. */
const CALLS_IN_FLIGHT = (EVENTS_A_REQUEST * INGEST_CONNECTIONS) / EVENTS_A_CALL / INSTANCES;

function* shareOf(instance: number, rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) if (Number(String(row.entity).at(-1)) % INSTANCES === instance) yield row;
}

interface Load {
  encode: (rows: Row[]) => Body;
  spread: StreamShape["spread"];
  /** Events that both sides take before the clock starts. */
  earlierEvents?: number;
}

function ingestRow(
  id: string,
  job: string,
  target: number | undefined,
  { encode, spread, earlierEvents }: Load,
): Benchmark {
  return {
    id,
    job,
    peer: "2 Valkey instances",
    target,
    cold: true,
    prepare(outer) {
      const [events, earlier] = [outer.sized(2e6), earlierEvents ? outer.sized(earlierEvents) : 0];
      const rows = [...rowsOf("accounts", { events: earlier + events, entities: outer.sized(1e6), spread })];
      const [untimed, load] = [rows.slice(0, earlier), rows.slice(earlier)].map((part) => ({
        requests: ingestRequests(part, encode),
        calls: Array.from({ length: INSTANCES }, (_, instance) => packedCalls(shareOf(instance, part))),
      }));
      // Or each collection in the load generator would go through them all.
      rows.length = 0;
      return {
        format: asRate(events, "events"),
        ours: () =>
          outer.within(async (workspace) => {
            const server = await Server.start(workspace, "accounts");
            await server.ingest(untimed.requests);
            const { cost } = await timed(() => server.ingest(load.requests));
            const path = `/v1/top?score=short&k=${K}&at=${new Date(AT_MS).toISOString()}`;
            const { top } = await server.call<{ top: unknown }>("GET", path);
            return { cost, answer: { top, entities: await server.metric("ebbline_entities") } };
          }),
        peer: () =>
          outer.within(async (workspace) => {
            const servers = await Promise.all(load.calls.map(() => ValkeyAccounts.start(workspace, DURABLE)));
            const ingest = ({ calls }: typeof load): Promise<unknown> =>
              Promise.all(servers.map((server, instance) => server.ingest(calls[instance], CALLS_IN_FLIGHT, RANKED)));
            await ingest(untimed);
            const { cost } = await timed(() => ingest(load));
            const tops = await Promise.all(servers.map((server) => server.top(K, AT_MS)));
            const counts = await Promise.all(servers.map((server) => server.client.hlen("state")));
            const top = tops
              .flat()
              .sort((a, b) => b.score - a.score)
              .slice(0, K);
            return { cost, answer: { top, entities: counts.reduce((sum, count) => sum + count) } };
          }),
      };
    },
  };
}

const ARROW: Load = { encode: arrowBody, spread: "uniform" };
const NDJSON: Load = { encode: ndjsonBody, spread: "uniform" };

export const ingestRows = [
  ingestRow("ingest-arrow", "Durable ingest over HTTP, Arrow, 2M events, uniform ids", 2, ARROW),
  ingestRow("ingest-arrow-zipf", "The same, Zipf ids", 2, { ...ARROW, spread: "zipf" }),
  ingestRow("ingest-arrow-warm", "The same, uniform ids, once both sides have taken 1M events", undefined, {
    ...ARROW,
    earlierEvents: 1e6,
  }),
  ingestRow("ingest-ndjson", "Durable ingest over HTTP, NDJSON, 2M events, uniform ids", 1, NDJSON),
  ingestRow("ingest-ndjson-zipf", "The same, Zipf ids", 1, { ...NDJSON, spread: "zipf" }),
];
