import { exponentialKernel, type Kernel, lognormalKernel, uniformKernel } from "@ebbline/core";
import { CauseIndex } from "@ebbline/segment-index";
import type { Benchmark, Match, Sample } from "../harness/benchmark.ts";
import { type CauseColumns, type CauseStream, causeColumns, DAY_MS, linkStrengths } from "./why-stream.ts";

const K = 10;
const PEER = "a typed-array loop that skips light events";
const EVENTS_A_RUN = 40e6;
/** The rows are about later queries, so earlier ones come first, at other times than those that are measured. */
const EARLIER_QUERIES_MS = 1000;

interface Job extends CauseStream {
  kernel: Kernel;
  /** Whether every link changes before each query. Only the query is timed. */
  relink?: boolean;
}

/** The best scores, from the newest event back, which settles ties. An event lighter than the k-th score cannot win. */
function tightLoop(columns: CauseColumns, strengths: Float64Array, kernel: Kernel, atMs: number): number[] {
  const { times, weights, featureOffsets, features } = columns;
  const scores = new Float64Array(K);
  const events = new Int32Array(K);
  let kth = 0;
  for (let event = times.length - 1; event >= 0; event--) {
    const weight = weights[event];
    if (weight < kth) continue;
    let noneActs = 1;
    for (let at = featureOffsets[event]; at < featureOffsets[event + 1]; at++) noneActs *= 1 - strengths[features[at]];
    const score = weight * kernel.at(atMs - times[event]) * (1 - noneActs);
    if (score <= kth) continue;
    let place = K - 1;
    for (; place > 0 && scores[place - 1] < score; place--) {
      scores[place] = scores[place - 1];
      events[place] = events[place - 1];
    }
    scores[place] = score;
    events[place] = event;
    kth = scores[K - 1];
  }
  const found = [];
  for (let place = 0; place < K && scores[place] > 0; place++) found.push(scores[place], times[events[place]]);
  return found;
}

function indexOf(columns: CauseColumns, kernel: Kernel): CauseIndex {
  const { entities, times, weights, featureOffsets, features } = columns;
  const index = new CauseIndex({ causes: { change: kernel } });
  for (let event = 0; event < times.length; event++) {
    index.add({
      entity: `e${entities[event]}`,
      type: "change",
      timeMs: times[event],
      weight: weights[event],
      features: Array.from(
        features.subarray(featureOffsets[event], featureOffsets[event + 1]),
        (number) => `f${number}`,
      ),
    });
  }
  return index;
}

/** Some time in the hour after the last event. */
function outcomeMs(asked: number): number {
  return DAY_MS + ((asked * 104_729) % 3_600_001);
}

/** A side whose cost is its mean time for a query. No two of its queries have the same `at`, in any run. */
function side(job: Job, setLinks: (strengths: Float64Array) => void, query: (atMs: number) => number[]): () => Sample {
  const count = Math.min(job.relink ? 200 : 4000, Math.max(20, Math.round(EVENTS_A_RUN / job.events)));
  let asked = 0;
  return () => {
    const answer = [];
    let totalMs = 0;
    for (let left = count; left > 0; left--) {
      asked++;
      if (job.relink) setLinks(linkStrengths(asked));
      const atMs = outcomeMs(asked);
      const startMs = performance.now();
      answer.push(query(atMs));
      totalMs += performance.now() - startMs;
    }
    return { cost: totalMs / count, answer };
  };
}

function match(job: Job): Match {
  const { kernel } = job;
  const columns = causeColumns(job);
  const index = indexOf(columns, kernel);
  const query = { k: K, entities: job.entities === 1 ? ["e0"] : undefined };
  const strengths = linkStrengths(0);
  const setLinks = (links: Float64Array): void =>
    index.setLinks(Object.fromEntries([...links].map((strength, number) => [`f${number}`, strength])));
  setLinks(strengths);
  const startMs = performance.now();
  index.why(DAY_MS, query);
  const firstMs = performance.now() - startMs;
  for (let asked = 1; performance.now() < startMs + EARLIER_QUERIES_MS; asked++)
    index.why(outcomeMs(-asked) + 3_600_000, query);
  return {
    note: () => `The first query, with nothing cached or compiled, took ${firstMs.toFixed(1)} ms.`,
    ours: side(job, setLinks, (atMs) => {
      const found = [];
      for (const { score, timeMs } of index.why(atMs, query).causes) found.push(score, timeMs);
      return found;
    }),
    peer: side(
      job,
      (links) => strengths.set(links),
      (atMs) => tightLoop(columns, strengths, kernel, atMs),
    ),
  };
}

function whyRow(id: string, job: string, target: number, given: Job): Benchmark {
  return {
    id,
    job,
    peer: PEER,
    target,
    prepare: (workspace) => match({ ...given, events: workspace.sized(given.events) }),
  };
}

const ONE: Job = {
  events: 1e5,
  entities: 1,
  weightOf: (_, normal) => Math.exp(normal()),
  kernel: lognormalKernel({ peak: "2h", spread: 0.75, within: "25h" }),
};
const MANY: Job = { ...ONE, events: 2e6, entities: 1e4 };
const TIED: Job = { ...ONE, alike: true, weightOf: () => 1, kernel: uniformKernel({ within: "25h" }) };
/** Older events are heavier by just what the kernel takes from them, so every segment's bound is above every score. */
const UNPRUNABLE: Job = {
  ...TIED,
  weightOf: (timeMs, normal) => 2 ** ((DAY_MS - timeMs) / 3_600_000) * (1 + normal() / 1e4),
  kernel: exponentialKernel({ halfLife: "1h", within: "25h" }),
};

export const whyRows = [
  whyRow("why-one", "`why` in process, top 10: 100k events of one entity, lognormal weights", 20, ONE),
  whyRow("why-one-equal", "The same, all weights 1", 20, { ...ONE, weightOf: () => 1 }),
  whyRow("why-many", "`why` over 2M events of 10k entities, lognormal weights", 100, MANY),
  whyRow("why-many-equal", "The same, all weights 1", 100, { ...MANY, weightOf: () => 1 }),
  whyRow("why-one-relinked", "`why` right after every link changes, 100k events", 3, { ...ONE, relink: true }),
  whyRow("why-many-relinked", "The same, 2M events", 3, { ...MANY, relink: true }),
  whyRow("why-small", "`why` over 1k events", 1, { ...ONE, events: 1000 }),
  whyRow("why-tied", "`why` over 100k events that all tie", 0.7, TIED),
  whyRow(
    "why-unprunable",
    "`why` where no segment can be pruned: 100k events whose weights undo the kernel",
    0.7,
    UNPRUNABLE,
  ),
];
