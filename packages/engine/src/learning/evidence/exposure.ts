import { NONE } from "@ebbline/segment-index";
import { ExactSums } from "../exact-sums.ts";
import { Layout } from "../layout.ts";
import type { Exposure, OutcomePlan, Work } from "../protocol.ts";
import type { Roles } from "./roles.ts";
import { eachEvent } from "./timelines.ts";
import type { Watch } from "./watch.ts";

/** Counts every exposure, above all those that led to nothing. */
export function* measureExposure(roles: Roles, watch: Watch, plan: OutcomePlan): Work<Exposure> {
  const { timelines } = roles;
  const { times, featureOffsets } = timelines;
  const layout = new Layout(plan);
  const counts = new Array<number>(plan.causes.length * layout.links).fill(0);
  const weights = plan.causes.map(({ weightBound }) => new ExactSums(layout.links, weightBound));
  const lags = plan.causes.map(({ edgesMs, weightBound }) => {
    const ranges = edgesMs.slice(1).map((toMs, bin): Range => [edgesMs[bin], toMs]);
    return new WatchedLags(ranges, weightBound);
  });
  const echoes = new WatchedLags(plan.echoes, plan.count);

  for (let timeline = 0; timeline < timelines.ids.length; timeline++) {
    const endMs = watch.endsMs[timeline];
    yield* eachEvent(timelines, timeline, 4, (event) => {
      if (roles.isOutcome(event)) echoes.add(1, endMs - times[event]);
      const cause = roles.causeOf(event);
      if (cause === NONE) return;
      const weight = roles.weightOf(event);
      if (weight === 0) return;
      lags[cause].add(weight, endMs - times[event]);
      for (let at = featureOffsets[event]; at < featureOffsets[event + 1]; at++) {
        const link = roles.linkAt(at);
        if (link === NONE) continue;
        counts[layout.source(cause, link)]++;
        weights[cause].add(link, weight);
      }
    });
  }
  return {
    counts,
    weights: weights.flatMap((sums) => sums.toArray()),
    watched: [...lags, echoes].flatMap((watched) => watched.toArray()),
    phasesMs: [...watch.phasesMs],
  };
}

type Range = [fromMs: number, toMs: number];

/** For each range of lag, the weight of the events after which it was watched. The history's end cuts some short. */
class WatchedLags {
  readonly #ranges: Range[];
  readonly #longestMs: number;
  readonly #whole: ExactSums;
  readonly #cut: ExactSums;

  constructor(ranges: Range[], weightBound: number) {
    this.#ranges = ranges;
    this.#longestMs = Math.max(...ranges.map(([, toMs]) => toMs));
    this.#whole = new ExactSums(1, weightBound);
    this.#cut = new ExactSums(ranges.length, weightBound);
  }

  add(weight: number, leftMs: number): void {
    if (leftMs >= this.#longestMs) {
      this.#whole.add(0, weight);
      return;
    }
    this.#ranges.forEach(([fromMs, toMs], range) => {
      if (leftMs > fromMs) this.#cut.add(range, weight * Math.min(1, (leftMs - fromMs) / (toMs - fromMs)));
    });
  }

  toArray(): number[] {
    const [whole] = this.#whole.toArray();
    return this.#cut.toArray().map((cut) => whole + cut);
  }
}
