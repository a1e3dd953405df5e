import { writeFileSync } from "node:fs";
import { modelFile } from "../ebbline/cli.ts";
import { ingestRequests, Server } from "../ebbline/server.ts";
import { type Benchmark, type Side, timed } from "../harness/benchmark.ts";
import type { Workspace } from "../harness/workspace.ts";
import { double, openDuckDb, readCsv } from "../peers/duckdb.ts";
import { Connection, wireRequest } from "../processes/connection.ts";
import { jsonBody, ndjsonBody } from "../streams/formats.ts";
import { DAY_MS, END_MS, type Row } from "../streams/streams.ts";
import { type CauseColumns, causeColumns, FEATURE_COUNT, linkStrengths } from "./why-stream.ts";

const K = 10;
const QUERIES_A_RUN = 50;
const [PEAK_MS, SPREAD, WITHIN_MS] = [7_200_000, 0.75, 90_000_000];
const SLOTS = [0, 1, 2, 3];
const STRENGTHS = [...linkStrengths(0)];

function featuresOf({ features, featureOffsets }: CauseColumns, event: number): number[] {
  return [...features.subarray(featureOffsets[event], featureOffsets[event + 1])];
}

function* changes(columns: CauseColumns): Generator<Row> {
  for (const [event, timeMs] of columns.times.entries()) {
    yield {
      entity: `e${columns.entities[event]}`,
      type: "change",
      time: END_MS - DAY_MS + timeMs,
      weight: columns.weights[event],
      features: featuresOf(columns, event).map((feature) => `f${feature}`),
    };
  }
}

/** Instants to ask about, none of them twice. Each side has its own, and so asks the same questions. */
function questions(): () => number[] {
  let asked = 0;
  return () => Array.from({ length: QUERIES_A_RUN }, () => END_MS + ((++asked * 104_729) % 3_600_001));
}

async function overHttp(workspace: Workspace, columns: CauseColumns): Promise<Side> {
  const change = { kernel: "lognormal", peak: `${PEAK_MS}ms`, spread: SPREAD, within: `${WITHIN_MS}ms` };
  const links = Object.fromEntries(STRENGTHS.map((strength, feature) => [`f${feature}`, strength]));
  const model = await modelFile(workspace, "why", {
    outcomes: { outage: { causes: { change }, links, scope: "all" } },
  });
  const server = await Server.start(workspace, model);
  await server.ingest(ingestRequests(changes(columns), ndjsonBody));
  const connection = await Connection.open(workspace, server.port);
  const nextTimes = questions();
  return async () => {
    const queries = nextTimes().map((atMs) => ({ outcome: "outage", at: new Date(atMs).toISOString(), k: K }));
    const requests = queries.map((query) => wireRequest("POST", "/v1/why", jsonBody(query)));
    const { cost } = await timed(async () => {
      for (const request of requests) await connection.send(request);
    });
    const answers = await Promise.all(queries.map((query) => server.call<{ causes: Row[] }>("POST", "/v1/why", query)));
    return { cost: cost / QUERIES_A_RUN, answer: answers.map(({ causes }) => causes.map(({ score }) => score)) };
  };
}

/** A first pass near the kernel's peak finds a k-th score. The second scores only events heavy enough to beat it. */
async function inDuckDb(workspace: Workspace, columns: CauseColumns): Promise<Side> {
  const file = await workspace.file("changes.csv", (path) => {
    const lines = Array.from(columns.times, (timeMs, event) => {
      const features = featuresOf(columns, event);
      return `${END_MS - DAY_MS + timeMs},${columns.weights[event]},${SLOTS.map((slot) => features[slot] ?? FEATURE_COUNT)}`;
    });
    writeFileSync(path, `time,weight,${SLOTS.map((slot) => `f${slot}`)}\n${lines.join("\n")}`);
  });
  const sql = await openDuckDb(workspace);
  const types = {
    time: "BIGINT",
    weight: "DOUBLE",
    ...Object.fromEntries(SLOTS.map((slot) => [`f${slot}`, "SMALLINT"])),
  };
  await sql(`CREATE TABLE changes AS SELECT * FROM ${readCsv(file, types)} ORDER BY time`);
  // The last feature, of strength 0, fills the slots that an event does not use.
  const misses = [...STRENGTHS, 0].map((strength, feature) => `(${feature}::SMALLINT, ${double(1 - strength)})`);
  await sql(`CREATE TABLE links AS SELECT * FROM (VALUES ${misses}) AS given(feature, miss)`);
  const link = `1 - ${SLOTS.map((slot) => `l${slot}.miss`).join(" * ")}`;
  const joins = SLOTS.map((slot) => `JOIN links l${slot} ON l${slot}.feature = f${slot}`).join(" ");
  const best = async (atMs: number, where: string): Promise<number[]> => {
    const kernel = `exp(-pow(ln((${atMs} - time) / ${PEAK_MS}), 2) / ${double(2 * SPREAD ** 2)})`;
    const found = await sql<{ score: number }>(`
      SELECT weight * ${kernel} * (${link}) AS score FROM changes ${joins}
      WHERE ${where} ORDER BY score DESC LIMIT ${K}`);
    return found.map(({ score }) => score);
  };
  const nextTimes = questions();
  return async () => {
    const { cost, answer } = await timed(async () => {
      const answers = [];
      for (const atMs of nextTimes()) {
        const nearPeak = await best(atMs, `time BETWEEN ${atMs - PEAK_MS - 300_000} AND ${atMs - PEAK_MS + 300_000}`);
        answers.push(
          await best(
            atMs,
            `weight >= ${double(nearPeak[K - 1] ?? 0)} AND time BETWEEN ${atMs - WITHIN_MS} AND ${atMs - 1}`,
          ),
        );
      }
      return answers;
    });
    return { cost: cost / QUERIES_A_RUN, answer };
  };
}

export const whyHttpRow: Benchmark = {
  id: "why-http",
  job: "`why` over HTTP, 2M events of 10k entities",
  peer: "DuckDB in process, two passes",
  target: 10,
  async prepare(workspace) {
    const columns = causeColumns({
      events: workspace.sized(2e6),
      entities: 1e4,
      weightOf: (_, normal) => Math.exp(normal()),
    });
    return { ours: await overHttp(workspace, columns), peer: await inDuckDb(workspace, columns) };
  },
};
