import type { Testimony, Trial } from "../protocol.ts";
import { HALF_AN_OUTCOME } from "./background.ts";
import { Overlap } from "./overlap.ts";
import type { Regression } from "./regression.ts";
import { WORTH_A_PARAMETER } from "./settings.ts";
import { pValue } from "./significance.ts";
import { sumOf } from "./sum.ts";

/** The cost of comparing links grows with the square of their number, so only those with most credit are compared. */
const MOST_COMPARED = 128;

/** What was known of a link when it was last in the regression. */
export interface Estimate {
  /** The outcomes credited to it, and the variance of that number. */
  hits: number;
  variance: number;
  /** The weight of its exposures. */
  exposure: number;
  lagMs?: number;
}

/** The terms whose overlap is worth measuring. */
export function termsToCompare(regression: Regression): number[] {
  const links = regression.liveLinks.sort((link, other) => regression.credit(other) - regression.credit(link));
  const echoes = regression.plan.echoes.map((_, echo) => regression.layout.echoTerm(echo));
  if (links.length === 0) return [];
  return [...links.slice(0, MOST_COMPARED), ...echoes.filter((term) => regression.credit(term) >= HALF_AN_OUTCOME)];
}

/** Reads the shards' testimony on the live links of one regression. */
export class Hearing {
  readonly regression: Regression;
  /** The live links, but for the one from the outcome to itself, which is kept as a guard whatever it shows. */
  readonly candidates: number[];
  readonly #trial: Trial;
  readonly #testimony: Testimony;
  readonly #overlap: Overlap;
  readonly #comparedAt: Map<number, number>;

  constructor(regression: Regression, trial: Trial, testimony: Testimony) {
    const { features, outcome } = regression.plan;
    this.regression = regression;
    this.candidates = trial.profiled.filter((link) => features[link] !== outcome);
    this.#trial = trial;
    this.#testimony = testimony;
    this.#overlap = new Overlap(testimony.information);
    this.#comparedAt = new Map(trial.compared.map((term, position) => [term, position]));
  }

  /**
   * Twice the log-likelihood that is lost without the link, once the other terms have taken up what they can.
   * A link that nothing can replace has the exact likelihood ratio. The more that others can replace it, the more its
   * worth rests on a small difference between large numbers, which is what the Wald statistic measures.
   */
  statistic(link: number): number {
    const { gains, credits, squares, optimisms } = this.#testimony;
    const share = this.#irreplaceable(link);
    const exact = 2 * (gains[link] - credits[link]);
    const trust = Math.min(1, share);
    return Math.max(0, share * (trust * exact + (1 - trust) * squares[link]) - 2 * optimisms[link]);
  }

  estimates(reachMs: number): [link: number, estimate: Estimate][] {
    const { credits, squares } = this.#testimony;
    const { exposures } = this.regression;
    return this.#trial.profiled.map((link, position) => {
      const hits = credits[link];
      const variance = squares[link] > 0 ? (hits * hits) / squares[link] / this.#irreplaceable(link) : hits;
      return [link, { hits, variance, exposure: exposures[link], lagMs: this.#typicalLagMs(position, reachMs) }];
    });
  }

  /**
   * Drops the links that are plainly idle. One with real credit stays even if it seems to add nothing, since each of
   * several features that come together seems so while the others are there.
   */
  screen(): void {
    for (const link of this.candidates) {
      if (this.#testimony.credits[link] < 1 && this.statistic(link) < WORTH_A_PARAMETER) this.regression.drop(link);
    }
  }

  /** Drops the links that fail, the weakest first, and returns their number. */
  eliminate(cutoff: number): number {
    const fails = (link: number): boolean => pValue(this.statistic(link)) > cutoff;
    const left = new Set(this.candidates.filter((link) => this.#comparedAt.has(link)));
    const dropped = this.candidates.filter((link) => !left.has(link) && fails(link));
    while (left.size > 0) {
      const weakest = [...left].reduce((link, other) => (this.#wald(other) < this.#wald(link) ? other : link));
      left.delete(weakest);
      // One that has inherited from those dropped is worth more than its testimony says, so it gets another hearing.
      if (!fails(weakest) || this.#irreplaceable(weakest) > 1) continue;
      this.#overlap.drop(this.#comparedAt.get(weakest) ?? 0);
      dropped.push(weakest);
    }
    for (const link of dropped) this.regression.drop(link);
    return dropped.length;
  }

  #wald(link: number): number {
    return this.#irreplaceable(link) * this.#testimony.squares[link];
  }

  /** The share of a link's evidence that is left once other terms may move: 1 over its variance inflation. */
  #irreplaceable(link: number): number {
    const position = this.#comparedAt.get(link);
    const alone = this.#testimony.squares[link];
    return position === undefined || alone === 0 ? 1 : this.#overlap.wald(position) / alone;
  }

  /** The mean of the middle half of the lags, which is exact if they are all alike and which no stray lag moves. */
  #typicalLagMs(position: number, reachMs: number): number | undefined {
    const { layout } = this.regression;
    const range = [layout.profile(position, 0), layout.profile(position + 1, 0)];
    const credits = this.#testimony.binCredits.slice(...range);
    const lags = this.#testimony.binLags.slice(...range);
    const total = sumOf(credits);
    if (total < HALF_AN_OUTCOME) return undefined;
    let below = 0;
    let mean = 0;
    credits.forEach((credit, bin) => {
      const inMiddle = Math.min(below + credit, 0.75 * total) - Math.max(below, 0.25 * total);
      if (inMiddle > 0) mean += (inMiddle / (total / 2)) * (lags[bin] / credit);
      below += credit;
    });
    return Math.round(mean * reachMs);
  }
}
