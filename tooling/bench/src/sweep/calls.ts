import { modelFile } from "../ebbline/cli.ts";
import { ingestRequests, Server } from "../ebbline/server.ts";
import type { Benchmark } from "../harness/benchmark.ts";
import { csvBody } from "../streams/formats.ts";
import { END_MS } from "../streams/streams.ts";
import { growthRow } from "./growth.ts";
import { CORRECTABLE_MODEL, postOf, postRows } from "./posts.ts";

const AT = new Date(END_MS).toISOString();
const CHANGED_MODEL = { ...CORRECTABLE_MODEL, scores: { ...CORRECTABLE_MODEL.scores, usual: { halfLife: "3d" } } };

/** One turn at a call: a post that exists, and a number that no other turn has. */
type Call = (server: Server, post: string, turn: number) => Promise<unknown>;

const get =
  (path: string): Call =>
  (server, post) =>
    server.call("GET", path.replace(":id", post));

async function confirmTopCause(server: Server): Promise<unknown> {
  const { causes } = await server.call<{ causes: { entity: string; ref: string }[] }>("POST", "/v1/why", {
    outcome: "share",
    at: AT,
    k: 1,
  });
  const [{ entity, ref }] = causes;
  return server.call("POST", "/v1/feedback", { outcome: "share", entity, at: AT, ref, verdict: "confirm" });
}

/** Calls whose cost should not follow the number of events stored. */
const STEADY: [id: string, job: string, call: Call][] = [
  [
    "event",
    "One event a request, with `return=entities`",
    (server, entity, turn) => server.call("POST", "/v1/events?return=entities", { entity, id: `new-${turn}` }),
  ],
  ["entity", "Read an entity", get("/v1/entities/:id")],
  [
    "lookup",
    "Look up 100 entities",
    (server, post) => server.call("POST", "/v1/entities/lookup", { entities: new Array(100).fill(post) }),
  ],
  ["top", "Top 10", get("/v1/top?score=hot")],
  ["group", "Top 10 of a group", get("/v1/top?score=hot&group=category-7")],
  ["flags", "A page of a flag", get("/v1/flags/seen")],
  ["transitions", "A page of transitions", get("/v1/transitions")],
  [
    "why",
    "`why` for one entity",
    (server, post) => server.call("POST", "/v1/why", { outcome: "share", at: AT, entities: [post] }),
  ],
  ["feedback", "`why` for all entities, then feedback", confirmTopCause],
  ["links", "Read links", get("/v1/links?outcome=share")],
  [
    "patch",
    "Set an attribute",
    (server, post) => server.call("PATCH", `/v1/entities/${post}`, { attrs: { hidden: true }, for: "1h" }),
  ],
  ["reset", "Reset an entity", (server, post) => server.call("POST", `/v1/entities/${post}/reset`, {})],
  ["retract", "Retract an event", (server, _, turn) => server.call("DELETE", `/v1/events/event-${turn}`)],
  ["erase", "Erase an entity", (server, post) => server.call("DELETE", `/v1/entities/${post}`)],
  ["metrics", "Read metrics", (server) => server.metric("ebbline_entities")],
];

/** Calls that go through every entity, or through the history. */
const LINEAR: typeof STEADY = [
  ["trend", "Top 10 by trend", get("/v1/top?score=hot&over=usual")],
  ["contributors", "The events behind a score", get("/v1/entities/:id/events?score=hot")],
  ["learn", "Learn from stored history", (server) => server.call("POST", "/v1/learn", {})],
  ["model", "Dry run of a changed model", (server) => server.call("PUT", "/v1/model?dryRun=true", CHANGED_MODEL)],
  ["compact", "Compact", (server) => server.call("POST", "/v1/compact")],
];

function callRow([id, job, call]: (typeof STEADY)[number], isLinear: boolean): Benchmark {
  return growthRow({
    id: `http-${id}`,
    job: `${job}, 400k events stored`,
    size: 4e5,
    isLinear,
    repeats: isLinear ? 1 : 20,
    async setUp(workspace, events) {
      const server = await Server.start(workspace, await modelFile(workspace, "correctable-posts", CORRECTABLE_MODEL));
      await server.ingest(ingestRequests(postRows(events), csvBody));
      let turn = 0;
      return () => call(server, postOf(events, turn), turn++);
    },
  });
}

export const callSweep = [...STEADY.map((call) => callRow(call, false)), ...LINEAR.map((call) => callRow(call, true))];
