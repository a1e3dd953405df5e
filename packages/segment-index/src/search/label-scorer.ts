import type { Kernel } from "@ebbline/core";
import type { Scoring } from "../scoring.ts";
import type { Labels } from "../store/labels.ts";
import { withRoom } from "../store/rows.ts";

/** `1 - product` is off by an absolute amount, which no relative slack covers when links are tiny. */
const LINK_SLACK = 1e-12;
const ANY = -2;

/**
 * A scoring in terms of the numbers that labels hold. Each name is looked up when first met and stamped, so changing
 * to another scoring costs nothing for the features that no search touches.
 */
export class LabelScorer {
  readonly scoring: Scoring;
  /** No label's `link * multiplier` is larger. */
  readonly ceiling: number;
  readonly #labels: Labels;
  readonly #version: number;
  readonly #kernels = new Map<number, Kernel | undefined>();
  readonly #rules: { type: number; feature: number; multiply: number }[];
  readonly #stamp: number;
  readonly #stamps: Float64Array;
  readonly #misses: Float64Array;
  #lastType = ANY;
  #lastKernel: Kernel | undefined;

  /** It takes over the memory of `previous`, which must not be used again. */
  constructor(labels: Labels, scoring: Scoring, previous?: LabelScorer) {
    this.scoring = scoring;
    this.#labels = labels;
    this.#version = labels.version;
    this.#stamp = previous ? previous.#stamp + 1 : 1;
    this.#stamps = withRoom(previous ? previous.#stamps : new Float64Array(0), labels.features.end);
    this.#misses = withRoom(previous ? previous.#misses : new Float64Array(0), labels.features.end);
    this.#rules = scoring.rules.map(({ type, feature, multiply }) => ({
      type: type === undefined ? ANY : labels.types.find(type),
      feature: feature === undefined ? ANY : labels.features.find(feature),
      multiply,
    }));
    this.ceiling = this.#ceilingAt((1 - scoring.strongestLink) ** labels.mostFeatures);
  }

  /** False once a number may have changed its meaning. */
  get isCurrent(): boolean {
    return this.#version === this.#labels.version;
  }

  kernel(label: number): Kernel | undefined {
    const type = this.#labels.type(label);
    if (type !== this.#lastType) this.#turnTo(type);
    return this.#lastKernel;
  }

  /** The noisy-OR of the label's links, to the last digit as `noisyOr` gives it, without making a list of them. */
  link(label: number): number {
    const labels = this.#labels;
    const count = labels.count(label);
    let noneActs = 1;
    for (let at = 0; at < count; at++) noneActs *= this.#miss(labels.feature(label, at));
    return 1 - noneActs;
  }

  multiplier(label: number): number {
    return this.#rules.length === 0 ? 1 : this.#productOfRules(label);
  }

  /** The score where the kernel is 1, to the last digit. It is 0 for a type that is not a cause. */
  potential(weight: number, label: number): number {
    return this.kernel(label) ? weight * this.link(label) * this.multiplier(label) : 0;
  }

  /** The ceiling of labels made only of these features. The strongest link alone is none: a noisy-OR exceeds it. */
  ceilingOver(features: readonly number[]): number {
    let noneActs = 1;
    for (const feature of features) noneActs *= this.#miss(feature);
    return Math.min(this.ceiling, this.#ceilingAt(noneActs));
  }

  #ceilingAt(noneActs: number): number {
    return (1 - noneActs + LINK_SLACK) * this.scoring.largestMultiplier;
  }

  /** The chance that a feature does not act. */
  #miss(feature: number): number {
    if (this.#stamps[feature] !== this.#stamp) this.#lookUp(feature);
    return this.#misses[feature];
  }

  // What follows is kept out of the methods above so that they stay small enough to be inlined into a scan.

  #lookUp(feature: number): void {
    this.#stamps[feature] = this.#stamp;
    this.#misses[feature] = 1 - this.scoring.strength(this.#labels.features.nameOf(feature));
  }

  #turnTo(type: number): void {
    if (!this.#kernels.has(type)) this.#kernels.set(type, this.scoring.kernelOf(this.#labels.types.nameOf(type)));
    this.#lastKernel = this.#kernels.get(type);
    this.#lastType = type;
  }

  #productOfRules(label: number): number {
    const rules = this.#rules;
    let product = 1;
    for (let at = 0; at < rules.length; at++) {
      const { type, feature, multiply } = rules[at];
      if (type !== ANY && type !== this.#labels.type(label)) continue;
      if (feature === ANY || this.#labels.has(label, feature)) product *= multiply;
    }
    return product;
  }
}
