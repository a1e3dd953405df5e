import { NONE } from "@ebbline/segment-index";
import type { OutcomePlan, Timelines } from "../protocol.ts";
import { isOutcome } from "./timelines.ts";

/** What the events of some timelines are to one type of outcome. */
export class Roles {
  readonly timelines: Timelines;
  readonly #outcomeType: number;
  readonly #causeOfType: Int32Array;
  readonly #linkOfFeature: Int32Array;
  /** With their names as numbers. Undefined matches anything. */
  readonly #rules: { type?: number; feature?: number; multiply: number }[];

  constructor(timelines: Timelines, plan: OutcomePlan) {
    const { typeNames, featureNames } = timelines;
    const causes = new Map(plan.causes.map(({ type }, cause) => [type, cause]));
    const links = new Map(plan.features.map((feature, link) => [feature, link]));
    this.timelines = timelines;
    this.#outcomeType = typeNames.indexOf(plan.outcome);
    this.#causeOfType = Int32Array.from(typeNames, (type) => causes.get(type) ?? NONE);
    this.#linkOfFeature = Int32Array.from(featureNames, (feature) => links.get(feature) ?? NONE);
    this.#rules = plan.rules.map(({ type, feature, multiply }) => ({
      type: type === undefined ? undefined : typeNames.indexOf(type),
      feature: feature === undefined ? undefined : featureNames.indexOf(feature),
      multiply,
    }));
  }

  isOutcome(event: number): boolean {
    return this.timelines.types[event] === this.#outcomeType && isOutcome(this.timelines, event);
  }

  /** The event's place among the plan's causes, or NONE. */
  causeOf(event: number): number {
    return isOutcome(this.timelines, event) ? NONE : this.#causeOfType[this.timelines.types[event]];
  }

  /** The link of one item of `timelines.features`, or NONE if the feature is too rare to have one. */
  linkAt(position: number): number {
    return this.#linkOfFeature[this.timelines.features[position]];
  }

  /** The event's weight times its rules' multipliers. `why` applies those too, so links must not absorb them. */
  weightOf(event: number): number {
    let weight = this.timelines.weights[event];
    for (const { type, feature, multiply } of this.#rules) {
      const ofType = type === undefined || type === this.timelines.types[event];
      if (ofType && (feature === undefined || this.#has(event, feature))) weight *= multiply;
    }
    return weight;
  }

  #has(event: number, feature: number): boolean {
    const { featureOffsets, features } = this.timelines;
    for (let at = featureOffsets[event]; at < featureOffsets[event + 1]; at++)
      if (features[at] === feature) return true;
    return false;
  }
}
