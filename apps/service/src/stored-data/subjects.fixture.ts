import { fileURLToPath } from "node:url";
import { createEngine, type Transition } from "@ebbline/engine";
import { askFeedback, askWhy } from "@ebbline/engine/shard";
import { allTransitions, ManualClock, request } from "../lifecycle/node.fixture.ts";
import { type NodeOptions, openNode } from "../lifecycle/open-node.ts";
import { ENTITIES, MODEL, OUTCOME, SEED } from "./story.fixture.ts";

export const FOLDER = fileURLToPath(new URL("../../stored-data/format-1", import.meta.url));

/** An engine or a service, on a clock that the story moves. */
export interface Subject {
  moveTo(timeMs: number): unknown;
  add(rows: object[]): unknown;
  setAttrs(entity: string, attrs: Record<string, boolean>, forMs: number): unknown;
  retract(id: string): unknown;
  delete(entity: string): unknown;
  confirmBestCause(): unknown;
  /** Removes from the files what has been erased. */
  compact?(): unknown;
}

const WHY = { outcome: OUTCOME.outcome, entities: [OUTCOME.entity] };

/** As JSON would give it back, less the last digits, in which one Node's `Math.exp` may differ from another's. */
function rounded(answers: object) {
  return JSON.parse(JSON.stringify(answers, (_, it) => (typeof it === "number" ? Number(it.toPrecision(12)) : it)));
}

export function engineSubject(nowMs: number, snapshot?: Uint8Array) {
  const engine = createEngine(MODEL, { seed: SEED, snapshot });
  const why = () => engine.why({ ...WHY, at: OUTCOME.atMs });
  const transitions: Transition[] = [];
  return {
    engine,
    moveTo(timeMs) {
      nowMs = timeMs;
      transitions.push(...engine.advance(nowMs));
    },
    add: (rows) => transitions.push(...engine.add(rows, nowMs)),
    setAttrs: (entity, attrs, forMs) => transitions.push(...engine.setAttrs(entity, attrs, nowMs, { for: forMs })),
    retract: (id) => transitions.push(...engine.retract(id, nowMs)),
    delete: (entity) => transitions.push(...engine.delete(entity, nowMs)),
    confirmBestCause: () =>
      engine.feedback({ ...OUTCOME, at: OUTCOME.atMs, ref: why().causes[0].ref, verdict: "confirm" }),
    /** The transitions are those since the last call: a snapshot keeps none. */
    answers: () =>
      rounded({
        entities: ENTITIES.map((entity) => engine.entity(entity) ?? null),
        gold: engine.top("heat", { group: "gold" }).top,
        causes: why().causes,
        links: engine.links().links,
        transitions: transitions.splice(0),
      }),
  } satisfies Subject & Record<string, unknown>;
}

export async function serviceSubject(nowMs: number, options: NodeOptions) {
  const wall = new ManualClock();
  wall.timeMs = nowMs;
  const service = await openNode(options, { wall });
  const ask = service.query.bind(service);
  const why = () => askWhy(ask, { ...WHY, atMs: OUTCOME.atMs });
  /** A change that finds nothing, but is answered only once the timers before it have run. */
  const catchUp = () => service.command({ kind: "retract", id: "none" });
  return {
    service,
    async moveTo(timeMs) {
      wall.advance(timeMs - wall.timeMs);
      await catchUp();
    },
    add: (rows) => service.ingest(request(rows)),
    setAttrs: (entity, attrs, forMs) => service.command({ kind: "setAttrs", entity, attrs, forMs }),
    retract: (id) => service.command({ kind: "retract", id }),
    delete: (entity) => service.command({ kind: "delete", entity }),
    compact: () => service.compact(),
    async confirmBestCause() {
      const [{ ref }] = (await why()).causes;
      await service.command(await askFeedback(ask, { ...OUTCOME, ref, verdict: "confirm" }));
    },
    answers: async () =>
      rounded({
        entities: await ask("entities", { entities: ENTITIES }),
        gold: (await ask("top", { score: "heat", group: "gold" })).top,
        causes: (await why()).causes,
        links: (await ask("links", {})).links,
        transitions: (await allTransitions(service)).map(({ transition }) => transition),
      }),
  } satisfies Subject & Record<string, unknown>;
}
