import type { Kernel } from "@ebbline/core";
import { Envelope } from "./search/envelope.ts";

/** Multiplies the score of events with this type and this feature. Either, left out, matches any event. */
export interface Rule {
  type?: string;
  feature?: string;
  multiply: number;
}

export interface ScoringOptions {
  /** By type of event; "*" is any type without an entry of its own. Other types are never causes. */
  kernels: Iterable<readonly [type: string, kernel: Kernel]>;
  links: Iterable<readonly [feature: string, strength: number]>;
  /** The strength of a feature that has no link. */
  prior: number;
  rules: readonly Rule[];
}

/**
 * How one kind of outcome scores earlier events. It never changes: an index keeps the bounds that it works out for
 * as long as it is asked with the same object, and new links are a new object.
 */
export class Scoring {
  readonly prior: number;
  readonly rules: readonly Rule[];
  /** The distinct kernels, and the longest lag that any allows. */
  readonly kernels: readonly Kernel[];
  readonly withinMs: number;
  /** No link is stronger, and no product of rules larger. */
  readonly strongestLink: number;
  readonly largestMultiplier: number;
  readonly #kernelsByType: ReadonlyMap<string, Kernel>;
  readonly #links: ReadonlyMap<string, number>;
  readonly #base: Scoring | undefined;
  #envelope: Envelope | undefined;

  /** `base` is for `with` alone. */
  constructor(options: ScoringOptions, base?: Scoring) {
    this.prior = options.prior;
    this.rules = options.rules.map(({ type, feature, multiply }) => ({ type, feature, multiply }));
    this.#kernelsByType = new Map(options.kernels);
    this.#links = new Map(options.links);
    this.#base = base;
    this.kernels = [...new Set(this.#kernelsByType.values())];
    this.withinMs = this.kernels.reduce((longest, kernel) => Math.max(longest, kernel.withinMs), 0);
    let strongest = base?.strongestLink ?? checkedStrength("the prior", this.prior);
    for (const [feature, strength] of this.#links) strongest = Math.max(strongest, checkedStrength(feature, strength));
    this.strongestLink = strongest;
    this.largestMultiplier = this.rules.reduce((product, rule) => product * Math.max(1, checkedMultiplier(rule)), 1);
  }

  get envelope(): Envelope {
    this.#envelope ??= this.#base?.envelope ?? new Envelope(this.kernels, this.withinMs);
    return this.#envelope;
  }

  /** The same, with some links or all the rules replaced. It costs only as much as the changes. */
  with(changes: Partial<Pick<ScoringOptions, "links" | "rules">>): Scoring {
    const { links = [], rules = this.rules } = changes;
    return new Scoring({ kernels: this.#kernelsByType, links, prior: this.prior, rules }, this);
  }

  strength(feature: string): number {
    return this.#links.get(feature) ?? this.#base?.strength(feature) ?? this.prior;
  }

  kernelOf(type: string): Kernel | undefined {
    return this.#kernelsByType.get(type) ?? this.#kernelsByType.get("*");
  }
}

function checkedStrength(name: string, strength: number): number {
  if (strength >= 0 && strength <= 1) return strength;
  throw new RangeError(`The strength of ${name} is ${strength}. Give a number from 0 to 1.`);
}

function checkedMultiplier({ multiply }: Rule): number {
  if (multiply >= 0 && multiply < Infinity) return multiply;
  throw new RangeError(`A rule multiplies by ${multiply}. Give a finite number, 0 or more.`);
}
