import type { KernelDefinition } from "../../model/model.ts";
import type { CausePlan } from "../protocol.ts";
import { HALF_AN_OUTCOME } from "./background.ts";
import { startingShares } from "./lag-bins.ts";
import { KERNEL_PRIOR_OUTCOMES, WORTH_A_STEP } from "./settings.ts";
import { fitSteps, type Step } from "./steps.ts";
import { sumOf } from "./sum.ts";

/** Which lags of a type of cause may count: all, all but those of the outcome's own instant, or none. */
export type Allowed = "all" | "earlier" | "none";

/** The fitted distribution of the lag between one type of cause and one type of outcome. */
export class LagHistogram {
  readonly cause: CausePlan;
  readonly #widthsMs: number[];
  /** By bin: the share of exposures after which it was watched. 0 if it may not count. */
  readonly #watched: number[];
  readonly #priorOutcomes: number[];
  #credits: number[];
  #shares: number[] = [];
  /** By bin: the mean credit of an outcome, which is near 1 if this cause is plain to see and near 0 if not. */
  #clarities: number[];
  /** Set by `join`. */
  #steps?: Step[];

  constructor(cause: CausePlan, start: KernelDefinition, watched: number[], allowed: Allowed) {
    const { edgesMs } = cause;
    const whole = Math.max(...watched);
    const counts = (bin: number): boolean => whole > 0 && (allowed === "all" || (allowed === "earlier" && bin > 0));
    this.cause = cause;
    this.#widthsMs = watched.map((_, bin) => edgesMs[bin + 1] - edgesMs[bin]);
    this.#watched = watched.map((weight, bin) => (counts(bin) ? weight / whole : 0));
    this.#priorOutcomes = startingShares(start, edgesMs).map((share, bin) =>
      this.#watched[bin] > 0 ? share * KERNEL_PRIOR_OUTCOMES : 0,
    );
    this.#credits = watched.map(() => 0);
    this.#clarities = watched.map(() => 1);
    this.update(this.#credits);
  }

  /** The share of this cause's outcomes that came, or would have come, while they were watched. */
  get seen(): number {
    return sumOf(this.#shares.map((share, bin) => share * this.#watched[bin]));
  }

  get densities(): number[] {
    return this.#shares.map((share, bin) => share / this.#widthsMs[bin]);
  }

  /** By bin: the evidence that its share rests on, in outcomes that are certainly its own. */
  get support(): number[] {
    return this.#credits.map((credit, bin) => credit * this.#clarities[bin] + this.#priorOutcomes[bin]);
  }

  /** Takes the sums of the squares of each bin's credits. */
  hear(squares: number[]): void {
    this.#clarities = squares.map((sum, bin) => (this.#credits[bin] > sum ? sum / this.#credits[bin] : 1));
  }

  /** With `scouting`, the prior is left out, so that the shape follows the data however few outcomes it has yet. */
  update(credits: number[], scouting = false): void {
    const steps = sumOf(credits) > 0 ? this.#steps : undefined;
    const shares = steps ? this.#sharesByStep(credits, steps) : this.#sharesByBin(credits, scouting);
    const total = sumOf(shares) || 1;
    this.#credits = credits;
    this.#shares = shares.map((share) => share / total);
  }

  /** From now on, neighbouring bins that the data does not tell apart share one density, and there is no prior. */
  join(): void {
    this.#steps = fitSteps(this.#credits, this.#exposures);
    this.update(this.#credits);
  }

  /** Closes the joined bins whose outcomes could well have come anyway, unless that is all of them. Call `hear` first. */
  trim(): void {
    const credits = [...this.#credits];
    for (const { from, to } of this.#steps ?? []) {
      const worths = credits.slice(from, to).map((credit, at) => worthOf(credit, this.#clarities[from + at]));
      if (sumOf(worths) < WORTH_A_STEP) credits.fill(0, from, to);
    }
    if (sumOf(credits) > 0) this.update(credits);
  }

  /** As a kernel for `why`, with neighbouring bins joined where the data does not tell them apart. */
  toKernel(): KernelDefinition {
    const { edgesMs, withinMs } = this.cause;
    const exposures = this.#exposures;
    const steps = this.#steps ?? fitSteps(this.#credits, exposures);
    // A little is spread over every lag, so that no cause is ruled out because its lag has not been seen yet.
    const floor = HALF_AN_OUTCOME / sumOf(exposures);
    const heights = steps.map(({ count, exposure }) => floor + (exposure > 0 ? count / exposure : 0));
    const tallest = Math.max(...heights);
    return {
      kernel: "histogram",
      withinMs,
      edgesMs: [...steps.map(({ from }) => Math.min(edgesMs[from], withinMs - 1)), withinMs],
      heights: heights.map((height) => Number((height / tallest).toPrecision(3))),
    };
  }

  /** By bin: its width, less the part that was not watched. */
  get #exposures(): number[] {
    return this.#widthsMs.map((widthMs, bin) => widthMs * this.#watched[bin]);
  }

  #sharesByBin(credits: number[], scouting: boolean): number[] {
    const brought = sumOf(credits) / (this.seen || 1);
    const trust = scouting && brought > 0 ? 0 : 1;
    return credits.map((credit, bin) => {
      const expected = brought * this.#watched[bin] + trust * KERNEL_PRIOR_OUTCOMES;
      return expected > 0 ? (credit + trust * this.#priorOutcomes[bin]) / expected : 0;
    });
  }

  #sharesByStep(credits: number[], steps: Step[]): number[] {
    return steps.flatMap(({ from, to, exposure }) => {
      const density = sumOf(credits.slice(from, to)) / exposure;
      return this.#widthsMs
        .slice(from, to)
        .map((widthMs, at) => (this.#watched[from + at] > 0 ? density * widthMs : 0));
    });
  }
}

/** Twice the log-likelihood that a bin adds, if each of its outcomes has the share `clarity` from this cause. */
function worthOf(credit: number, clarity: number): number {
  return credit * clarity > 0 ? 2 * credit * (-Math.log1p(-clarity) / clarity - 1) : 0;
}
