import { type Census, CLOCK_UNITS_MS, type Work } from "../protocol.ts";
import type { FrozenHistory } from "./frozen-history.ts";
import { eachEvent, isOutcome } from "./timelines.ts";

/** Counts what a shard holds, so that the fit can be planned. */
export function* takeCensus({ own, relatedIds }: FrozenHistory): Work<Census> {
  const { times, weights, featureOffsets, features } = own;
  const types = own.typeNames.map((type) => ({ type, outcomes: 0, causes: 0, maxWeight: 0 }));
  const featureCounts = types.map(() => new Map<number, number>());
  const wholeGaps = CLOCK_UNITS_MS.map(() => 0);
  const span: Census["span"] = [Infinity, -Infinity];

  for (let timeline = 0; timeline < own.ids.length; timeline++) {
    const first = own.starts[timeline];
    span[0] = Math.min(span[0], times[first]);
    span[1] = Math.max(span[1], times[own.starts[timeline + 1] - 1]);
    yield* eachEvent(own, timeline, 15, (event) => {
      const gapMs = event > first ? times[event] - times[event - 1] : 0;
      for (let unit = 0; gapMs > 0 && unit < wholeGaps.length; unit++) {
        if (Number.isInteger(gapMs / CLOCK_UNITS_MS[unit])) wholeGaps[unit]++;
      }
      const counted = types[own.types[event]];
      if (isOutcome(own, event)) {
        counted.outcomes++;
        return;
      }
      counted.causes++;
      counted.maxWeight = Math.max(counted.maxWeight, weights[event]);
      const counts = featureCounts[own.types[event]];
      for (let at = featureOffsets[event]; at < featureOffsets[event + 1]; at++) {
        counts.set(features[at], (counts.get(features[at]) ?? 0) + 1);
      }
    });
  }
  return {
    types: types.map((counted, type) => ({
      ...counted,
      features: Array.from(featureCounts[type], ([feature, events]) => [own.featureNames[feature], events]),
    })),
    entities: own.ids.length,
    span: own.ids.length > 0 ? span : undefined,
    wholeGaps,
    related: relatedIds,
  };
}
