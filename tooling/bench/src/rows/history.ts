import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { ebblineRun, modelFile } from "../ebbline/cli.ts";
import { entityReads } from "../ebbline/loaded.ts";
import { ingestRequests, Server } from "../ebbline/server.ts";
import { type Benchmark, type Side, timed } from "../harness/benchmark.ts";
import { inUnits } from "../harness/figures.ts";
import type { Workspace } from "../harness/workspace.ts";
import { latenciesDuring } from "../processes/probe.ts";
import { csvFile } from "../streams/formats.ts";
import { idOf, type Row, rowsOf, type StreamShape } from "../streams/streams.ts";
import { GROWTH_TARGET } from "./scale.ts";

const EVENTS_AN_ENTITY = 5;
const CALLS = 100;
const SIZES = { "1M": 1e6, "10M": 1e7 };

/** Each edition weighs events by another expression, so going to it maps every stored row again. */
function modelOf(edition: number, hasIds = false): object {
  const weight = `1 + hours / ${3 + edition}`;
  return {
    input: hasIds ? { id: "id" } : {},
    scores: { short: { window: "30d", weight }, long: { window: "365d", weight } },
    flags: {
      short: { any: [{ within: "30d" }, { score: "short", atLeast: 1 }] },
      long: {
        any: [
          { within: "365d", where: "hours >= 3" },
          { score: "long", atLeast: 2 },
        ],
      },
    },
  };
}

function shapeOf(events: number): StreamShape {
  return { events, entities: Math.ceil(events / EVENTS_AN_ENTITY), spread: "in-turn" };
}

function* incidents(events: number, hasIds: boolean): Generator<Row> {
  let count = 0;
  for (const row of rowsOf("accounts", shapeOf(events))) yield hasIds ? { ...row, id: `inc-${count++}` } : row;
}

interface Filled {
  server: Server;
  directory: string;
  ingestMs: number;
}

async function filled(workspace: Workspace, events: number, hasIds = false): Promise<Filled> {
  const directory = workspace.emptyDirectory();
  const model = await modelFile(workspace, hasIds ? "history-ids" : "history", modelOf(0, hasIds));
  const server = await Server.start(workspace, model, directory);
  const requests = ingestRequests(incidents(events, hasIds));
  return { server, directory, ingestMs: (await timed(() => server.ingest(requests))).cost };
}

/** The time of one call, at ten times the stored events and the same number for each entity. */
function growthRow(id: string, job: string, hasIds: boolean, call: (item: number) => [string, string]): Benchmark {
  const side = async (workspace: Workspace, events: number): Promise<Side> => {
    const { server } = await filled(workspace, events, hasIds);
    let calls = 0;
    return async () => {
      const startMs = performance.now();
      for (const end = calls + CALLS; calls < end; calls++) {
        await server.call(...call((calls * 7_919) % shapeOf(events).entities));
      }
      return { cost: (performance.now() - startMs) / CALLS };
    };
  };
  return {
    id,
    job,
    peer: "a tenth of the size",
    target: GROWTH_TARGET,
    prepare: async (workspace) => ({
      ours: await side(workspace, workspace.sized(SIZES["10M"])),
      peer: await side(workspace, workspace.sized(SIZES["1M"])),
    }),
  };
}

function rebuildRows([label, size]: [string, number]): Benchmark[] {
  const changer = (server: Server): (() => Promise<unknown>) => {
    let edition = 0;
    return () => server.call("PUT", "/v1/model", modelOf(++edition));
  };
  return [
    {
      id: `rebuild-${label.toLowerCase()}`,
      job: `Change the model over ${label} stored events, mapping every row again`,
      peer: "`ebbline run` on the same events",
      target: 0.5,
      cold: true,
      async prepare(workspace) {
        const events = workspace.sized(size);
        const file = await csvFile(workspace, "accounts", shapeOf(events));
        const model = await modelFile(workspace, "history", modelOf(0));
        const change = changer((await filled(workspace, events)).server);
        return {
          ours: () => timed(async () => void (await change())),
          peer: () => timed(() => void ebblineRun(file, model)),
        };
      },
    },
    {
      id: `rebuild-pause-${label.toLowerCase()}`,
      job: `The slowest read during that change, over ${label} events`,
      limit: 50,
      cold: true,
      async prepare(workspace) {
        const events = workspace.sized(size);
        const { server } = await filled(workspace, events);
        const [change, reads] = [changer(server), entityReads(shapeOf(events).entities, 1_000)];
        return {
          async ours() {
            const latenciesMs = await latenciesDuring(workspace, server.port, reads, change);
            return { cost: latenciesMs.reduce((most, ms) => Math.max(most, ms)) };
          },
        };
      },
    },
  ];
}

/** A figure of a service that has taken in 1M events with ids, beside one whose events have none. */
function idRow(id: string, job: string, unit: string, figure: (filled: Filled) => Promise<number>): Benchmark {
  return {
    id,
    job,
    peer: "the same with no `id`",
    cold: true,
    prepare(outer) {
      const events = outer.sized(SIZES["1M"]);
      const side =
        (hasIds: boolean): Side =>
        () =>
          outer.within(async (workspace) => ({
            cost: (await figure(await filled(workspace, events, hasIds))) / events,
          }));
      return { ours: side(true), peer: side(false), format: inUnits(unit) };
    },
  };
}

async function historyBytes({ server, directory }: Filled): Promise<number> {
  // This brings the index up to date.
  await server.call("GET", `/v1/entities/${idOf(0)}/events`);
  const paths = readdirSync(directory, { recursive: true, encoding: "utf8" });
  const kept = paths.filter((path) => /^(journal|index)./.test(path));
  return kept.reduce((total, path) => total + statSync(join(directory, path)).size, 0);
}

export const historyRows: Benchmark[] = [
  growthRow("contributors", "List an entity's 5 events, among 10M stored", false, (entity) => [
    "GET",
    `/v1/entities/${idOf(entity)}/events`,
  ]),
  growthRow("retraction", "Retract one of an entity's 5 events, among 10M stored", true, (event) => [
    "DELETE",
    `/v1/events/inc-${event}`,
  ]),
  ...Object.entries(SIZES).flatMap(rebuildRows),
  idRow("id-ingest", "Ingest with `id` set: time for each event", " ns", async ({ ingestMs }) => 1e6 * ingestMs),
  idRow("id-memory", "State with `id` set: memory for each event", " bytes", ({ server }) =>
    server.metric("ebbline_state_bytes"),
  ),
  idRow("id-disk", "Journal and index with `id` set: disk for each event", " bytes", historyBytes),
];
