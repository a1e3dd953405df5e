import type { Evidence } from "@ebbline/core";
import type { Verdict } from "../commands.ts";

/** One verdict, with the credit that it gave, so that exactly that can be taken back. */
export interface Judgement {
  outcome: string;
  entity: string;
  outcomeMs: number;
  cause: { ref: string; entity: string; features: string[] };
  verdict: Verdict;
  /** The part of a hit given to each of the cause's features. */
  credits: number[];
}

/** The feedback on one link. */
export class Tally implements Evidence {
  readonly #credits = new Map<Judgement, number>();
  hits = 0;
  confirmed = 0;

  get trials(): number {
    return this.#credits.size;
  }

  add(judgement: Judgement, credit: number): void {
    this.#credits.set(judgement, credit);
    this.hits += credit;
    if (judgement.verdict === "confirm") this.confirmed++;
  }

  remove(judgement: Judgement): void {
    this.#credits.delete(judgement);
    if (judgement.verdict === "reject") return;
    this.confirmed--;
    // Subtracting would leave rounding behind.
    this.hits = 0;
    for (const credit of this.#credits.values()) this.hits += credit;
  }
}

/** The feedback on one outcome's links, from everyone or from one entity. */
export class Tallies {
  readonly byFeature = new Map<string, Tally>();

  add(judgement: Judgement): void {
    judgement.cause.features.forEach((feature, at) => {
      const tally = this.byFeature.get(feature) ?? new Tally();
      tally.add(judgement, judgement.credits[at]);
      this.byFeature.set(feature, tally);
    });
  }

  remove(judgement: Judgement): void {
    for (const feature of judgement.cause.features) {
      const tally = this.byFeature.get(feature);
      tally?.remove(judgement);
      if (tally?.trials === 0) this.byFeature.delete(feature);
    }
  }
}
