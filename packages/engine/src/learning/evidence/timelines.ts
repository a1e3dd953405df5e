import { RowHeap, RowPositions } from "@ebbline/scheduler/rows";
import type { EventColumns } from "@ebbline/segment-index";
import type { Timelines, Work } from "../protocol.ts";

const EVENTS_A_YIELD = 4096;
const COST_OF_COPY = 30;

/** A run of events in order of time. */
export interface Stretch {
  source: Timelines | EventColumns;
  from: number;
  to: number;
  /** Unset: both. */
  only?: "causes" | "outcomes";
}

export function isOutcome({ featureOffsets }: Stretch["source"], event: number): boolean {
  return featureOffsets[event] === featureOffsets[event + 1];
}

export function stretchOf(source: Timelines, timeline: number): Stretch {
  return { source, from: source.starts[timeline], to: source.starts[timeline + 1] };
}

/** Copies events into timelines. */
export class TimelineWriter {
  readonly timelines: Timelines = {
    ids: [],
    starts: [0],
    times: [],
    weights: [],
    types: [],
    typeNames: [],
    featureOffsets: [0],
    features: [],
    featureNames: [],
  };
  readonly #types = new Map<string, number>();
  readonly #features = new Map<string, number>();
  /** The stretches that have events left, the earliest first. */
  readonly #next = new RowHeap(new RowPositions());

  /** Adds a timeline that merges the stretches. The order of events at one instant depends on nothing but them. */
  *add(id: string, stretches: Stretch[]): Work {
    const { ids, starts, times } = this.timelines;
    const cursors = stretches.map(({ from }) => from);
    const queue = (at: number): void => {
      if (cursors[at] < stretches[at].to) this.#next.set(at, -stretches[at].source.times[cursors[at]]);
      else this.#next.remove(at);
    };
    for (let at = 0; at < stretches.length; at++) queue(at);
    let copied = 0;
    while (this.#next.size > 0) {
      const at = this.#next.rowAt(0);
      this.#copy(stretches[at], cursors[at]++);
      queue(at);
      if (++copied % EVENTS_A_YIELD === 0) yield EVENTS_A_YIELD * COST_OF_COPY;
    }
    if (times.length > starts[ids.length]) {
      ids.push(id);
      starts.push(times.length);
    }
    yield (1 + (copied % EVENTS_A_YIELD)) * COST_OF_COPY;
  }

  #copy({ source, only }: Stretch, event: number): void {
    const { times, weights, types, typeNames, featureOffsets, features, featureNames } = this.timelines;
    if (only !== "outcomes" && !isOutcome(source, event)) {
      // `why` never lists such an event, so it is no exposure.
      if (!(source.weights[event] > 0)) return;
      for (let at = source.featureOffsets[event]; at < source.featureOffsets[event + 1]; at++) {
        features.push(numberOf(source.featureNames[source.features[at]], this.#features, featureNames));
      }
    } else if (only === "causes") return;
    times.push(source.times[event]);
    weights.push(source.weights[event]);
    types.push(numberOf(source.typeNames[source.types[event]], this.#types, typeNames));
    featureOffsets.push(features.length);
  }
}

function numberOf(name: string, numbers: Map<string, number>, names: string[]): number {
  let number = numbers.get(name);
  if (number === undefined) {
    number = names.push(name) - 1;
    numbers.set(name, number);
  }
  return number;
}

/** Calls `visit` with each event of a timeline, yielding between runs of them. */
export function* eachEvent(timelines: Timelines, timeline: number, cost: number, visit: (event: number) => void): Work {
  const end = timelines.starts[timeline + 1];
  for (let from = timelines.starts[timeline]; from < end; from += EVENTS_A_YIELD) {
    const to = Math.min(end, from + EVENTS_A_YIELD);
    for (let event = from; event < to; event++) visit(event);
    yield (to - from) * cost;
  }
}
