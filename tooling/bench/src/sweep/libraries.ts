import { createEngine, type Engine } from "@ebbline/engine";
import { DecayQueue, Desires, Thresholds } from "@ebbline/scheduler";
import { encoded } from "../streams/formats.ts";
import { DAY_MS, END_MS, type Row, rowsOf } from "../streams/streams.ts";
import { growthRow } from "./growth.ts";
import { POSTS_MODEL, postOf, postRows } from "./posts.ts";

const SIZE = 400_000;

function engineWith(rows: Iterable<Row>, rowsACall: number): Engine {
  const engine = createEngine(POSTS_MODEL);
  Array.from(encoded(rows, rowsACall, (chunk) => engine.add(chunk, END_MS).length));
  return engine;
}

type Visit = (entity: string, timeMs: number) => unknown;

/** Each makes a structure, feeds it through `each`, and runs it out. */
const SCHEDULERS: Record<string, (each: (visit: Visit) => void) => unknown> = {
  DecayQueue(each) {
    const queue = new DecayQueue({ halfLife: "1m" });
    each((entity, timeMs) => queue.add(entity, 1, timeMs));
    while (queue.size > 0) queue.pop(END_MS);
  },
  Thresholds(each) {
    const thresholds = new Thresholds({ halfLife: "1d", atLeast: 1.2, clearBelow: 0.5 });
    each((entity, timeMs) => thresholds.add(entity, 1, timeMs));
    thresholds.advance(END_MS + 30 * DAY_MS);
  },
  Desires(each) {
    const quiet = { from: "22:00", to: "06:00" };
    const desires = new Desires({
      rise: { window: "2d" },
      threshold: [0.5, 0.9],
      every: "1h",
      quiet,
      timeZone: "Europe/Paris",
    });
    each((entity, timeMs) => desires.add(entity, timeMs, { reset: true }));
    desires.advance(END_MS + 30 * DAY_MS);
  },
};

const schedulerRows = Object.entries(SCHEDULERS).map(([name, run]) =>
  growthRow({
    id: `library-${name.toLowerCase()}`,
    job: `\`${name}\`, 400k events with UUID ids`,
    size: SIZE,
    isLinear: true,
    setUp(_, events) {
      const rows = [...rowsOf("hot", { events, entities: Math.ceil(events / 4), ids: "uuid" })];
      return () =>
        run((visit) => {
          for (const { entity, time } of rows) visit(entity as string, time as number);
        });
    },
  }),
);

const addRows = [1, 1000].map((rowsACall) =>
  growthRow({
    id: `library-add-${rowsACall}`,
    job: `\`engine.add\`, 100k events, ${rowsACall} a call`,
    size: 1e5,
    isLinear: true,
    setUp(_, events) {
      const rows = [...postRows(events)];
      return () => engineWith(rows, rowsACall);
    },
  }),
);

const ENGINE_CALLS: [id: string, job: string, isLinear: boolean, call: (engine: Engine, post: string) => unknown][] = [
  ["entity", "`engine.entity`", false, (engine, post) => engine.entity(post)],
  ["top", "`engine.top`", false, (engine) => engine.top("hot")],
  ["group", "`engine.top` of a group", false, (engine) => engine.top("hot", { group: "category-7" })],
  ["why", "`engine.why`", false, (engine) => engine.why({ outcome: "share" })],
  [
    "snapshot",
    "`engine.snapshot` and restoring it",
    true,
    (engine) => createEngine(POSTS_MODEL, { snapshot: engine.snapshot() }),
  ],
];

const engineRows = ENGINE_CALLS.map(([id, job, isLinear, call]) =>
  growthRow({
    id: `library-${id}`,
    job: `${job}, 400k events stored`,
    size: SIZE,
    isLinear,
    repeats: isLinear ? 1 : 200,
    setUp(_, events) {
      const engine = engineWith(postRows(events), 10_000);
      let turn = 0;
      return () => call(engine, postOf(events, turn++));
    },
  }),
);

export const librarySweep = [...schedulerRows, ...addRows, ...engineRows];
