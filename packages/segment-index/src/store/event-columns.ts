import type { Dictionary } from "./dictionary.ts";
import type { EventStore } from "./event-store.ts";

/** Events as plain columns, grouped by entity, and within one in order of time and then of arrival. */
export interface EventColumns<Payload = unknown> {
  entities: Int32Array;
  times: Float64Array;
  weights: Float64Array;
  arrivals: Uint32Array;
  /** Positions in `typeNames`. */
  types: Int32Array;
  typeNames: string[];
  /** An event's features run from `featureOffsets[event]` to `featureOffsets[event + 1]`. */
  featureOffsets: Uint32Array;
  /** Positions in `featureNames`. */
  features: Int32Array;
  featureNames: string[];
  /** Only for the events that have one. */
  payloads: [event: number, payload: Payload][];
}

/** A copy of `events`, which names only the types and features that they use. */
export function columnsOf<Payload>(store: EventStore<Payload>, events: readonly number[]): EventColumns<Payload> {
  const { labels } = store;
  const { length } = events;
  const types = new Renumbering(labels.types);
  const features = new Renumbering(labels.features);
  const columns: EventColumns<Payload> = {
    entities: new Int32Array(length),
    times: new Float64Array(length),
    weights: new Float64Array(length),
    arrivals: new Uint32Array(length),
    types: new Int32Array(length),
    typeNames: types.names,
    featureOffsets: new Uint32Array(length + 1),
    features: new Int32Array(events.reduce((sum, event) => sum + labels.count(store.label(event)), 0)),
    featureNames: features.names,
    payloads: [],
  };
  let written = 0;
  events.forEach((event, at) => {
    const label = store.label(event);
    columns.entities[at] = store.entity(event);
    columns.times[at] = store.timeMs(event);
    columns.weights[at] = store.weight(event);
    columns.arrivals[at] = store.arrival(event);
    columns.types[at] = types.of(labels.type(label));
    for (let position = 0; position < labels.count(label); position++) {
      columns.features[written++] = features.of(labels.feature(label, position));
    }
    columns.featureOffsets[at + 1] = written;
    const payload = store.payload(event);
    if (payload !== undefined) columns.payloads.push([at, payload]);
  });
  return columns;
}

/** The names of the features of the event at one position. */
export function featuresAt(columns: EventColumns, at: number): string[] {
  const names = [];
  for (let read = columns.featureOffsets[at]; read < columns.featureOffsets[at + 1]; read++) {
    names.push(columns.featureNames[columns.features[read]]);
  }
  return names;
}

/** Numbers a dictionary's names again, from 0, in order of first use. */
class Renumbering {
  readonly names: string[] = [];
  readonly #positions = new Map<number, number>();
  readonly #dictionary: Dictionary;

  constructor(dictionary: Dictionary) {
    this.#dictionary = dictionary;
  }

  of(number: number): number {
    let position = this.#positions.get(number);
    if (position === undefined) {
      position = this.names.push(this.#dictionary.nameOf(number)) - 1;
      this.#positions.set(number, position);
    }
    return position;
  }
}
