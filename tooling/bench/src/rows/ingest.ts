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

function ingestRow(
  id: string,
  job: string,
  target: number,
  encode: (rows: Row[]) => Body,
  spread: StreamShape["spread"],
): Benchmark {
  return {
    id,
    job,
    peer: "2 Valkey instances",
    target,
    cold: true,
    prepare(outer) {
      const shape = { events: outer.sized(2e6), entities: outer.sized(1e6), spread };
      const requests = ingestRequests(rowsOf("accounts", shape), encode);
      const calls = Array.from({ length: INSTANCES }, (_, instance) =>
        packedCalls(shareOf(instance, rowsOf("accounts", shape))),
      );
      return {
        format: asRate(shape.events, "events"),
        ours: () =>
          outer.within(async (workspace) => {
            const server = await Server.start(workspace, "accounts");
            const { cost } = await timed(() => server.ingest(requests));
            const path = `/v1/top?score=short&k=${K}&at=${new Date(AT_MS).toISOString()}`;
            const { top } = await server.call<{ top: unknown }>("GET", path);
            return { cost, answer: { top, entities: await server.metric("ebbline_entities") } };
          }),
        peer: () =>
          outer.within(async (workspace) => {
            const servers = await Promise.all(calls.map(() => ValkeyAccounts.start(workspace, DURABLE)));
            const { cost } = await timed(() =>
              Promise.all(servers.map((server, instance) => server.ingest(calls[instance], CALLS_IN_FLIGHT, RANKED))),
            );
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

export const ingestRows = [
  ingestRow("ingest-arrow", "Durable ingest over HTTP, Arrow, 2M events, uniform ids", 2, arrowBody, "uniform"),
  ingestRow("ingest-arrow-zipf", "The same, Zipf ids", 2, arrowBody, "zipf"),
  ingestRow("ingest-ndjson", "The same as NDJSON, uniform ids", 1, ndjsonBody, "uniform"),
  ingestRow("ingest-ndjson-zipf", "The same as NDJSON, Zipf ids", 1, ndjsonBody, "zipf"),
];
