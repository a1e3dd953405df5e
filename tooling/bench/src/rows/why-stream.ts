import { seededRandom } from "@ebbline/testkit/random";

export const DAY_MS = 86_400_000;
export const FEATURE_COUNT = 500;

/** A day of events in order of time, as columns. An event's features run from its offset to the next event's. */
export interface CauseColumns {
  entities: Int32Array;
  times: Float64Array;
  weights: Float64Array;
  featureOffsets: Uint32Array;
  features: Int32Array;
}

export interface CauseStream {
  events: number;
  entities: number;
  weightOf(timeMs: number, normal: () => number): number;
  /** Gives every event the same one feature. */
  alike?: boolean;
}

/** Each event has 1 to 4 features, the n-th about 1/n as common as the first, so most feature sets are distinct. */
export function causeColumns(stream: CauseStream): CauseColumns {
  const random = seededRandom(7);
  const length = stream.events;
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const feature = (): number => Math.floor((FEATURE_COUNT + 1) ** random()) - 1;
  const featureOffsets = new Uint32Array(length + 1);
  const features: number[] = [];
  for (let event = 0; event < length; event++) {
    if (stream.alike) features.push(0);
    else features.push(...new Set(Array.from({ length: 1 + Math.floor(4 * random()) }, feature)));
    featureOffsets[event + 1] = features.length;
  }
  const times = Float64Array.from({ length }, (_, event) => Math.floor(((event + random()) * DAY_MS) / length));
  return {
    entities: Int32Array.from({ length }, () => random() * stream.entities),
    times,
    weights: times.map((timeMs) => stream.weightOf(timeMs, normal)),
    featureOffsets,
    features: Int32Array.from(features),
  };
}

/** A strength for each feature: most weak, a few strong. */
export function linkStrengths(seed: number): Float64Array {
  const random = seededRandom(seed);
  return Float64Array.from({ length: FEATURE_COUNT }, () => 0.01 + 0.89 * random() ** 3);
}
