import type { OutcomeDefinition } from "../../model/model.ts";
import { Layout } from "../layout.ts";
import type { Credits, Exposure, OutcomePlan, Rates, Testimony, Trial } from "../protocol.ts";
import { Background } from "./background.ts";
import { type Allowed, LagHistogram } from "./lag-histogram.ts";
import { kernelOf } from "./plan.ts";
import { sumOf } from "./sum.ts";

/** The share of the outcomes that the echoes, and later the links, are credited with at first. */
const STARTING_SHARE = 0.25;

export interface Stage {
  /** Entities' own backgrounds start again from the mean. */
  fresh?: boolean;
  /** Kernels ignore their priors. */
  scouting?: boolean;
  keepRhythm?: boolean;
}

/** The parameters of one outcome's rate, and the maximisation step that moves them. */
export class Regression {
  readonly plan: OutcomePlan;
  readonly definition: OutcomeDefinition;
  readonly layout: Layout;
  readonly background: Background;
  readonly histograms: LagHistogram[];
  /** By term. One that is 0 stays 0. */
  readonly #strengths: number[];
  #credits: number[];
  readonly #exposure: Exposure;

  constructor(
    plan: OutcomePlan,
    definition: OutcomeDefinition,
    exposure: Exposure,
    unitMs: number,
    allowed: (cause: string) => Allowed,
  ) {
    this.plan = plan;
    this.definition = definition;
    this.layout = new Layout(plan);
    this.#exposure = exposure;
    this.background = new Background(plan.count, exposure.phasesMs, unitMs);
    this.histograms = plan.causes.map((cause, at) => {
      const start = kernelOf(definition, cause.type) ?? { kernel: "uniform", fromMs: 0, withinMs: cause.withinMs };
      return new LagHistogram(cause, start, this.#ofCause(at, exposure.watched), allowed(cause.type));
    });
    this.#strengths = new Array<number>(this.layout.terms).fill(0);
    this.#credits = [...this.#strengths];
    this.#start(this.layout.links, this.layout.terms);
  }

  get rates(): Rates {
    const echoDensities = this.plan.echoes.map(([fromMs, toMs]) => 1 / (toMs - fromMs));
    return {
      strengths: [...this.#strengths],
      densities: joined([...this.histograms.map(({ densities }) => densities), echoDensities]),
      backgroundPerMs: this.background.perMs,
      rhythm: [...this.background.rhythm],
    };
  }

  /** The links that are still in the regression. */
  get liveLinks(): number[] {
    return this.plan.features.flatMap((_, link) => (this.#strengths[link] > 0 ? link : []));
  }

  /** By term: the weight that could have led to an outcome while one would have been seen. */
  get exposures(): number[] {
    const { layout } = this;
    const exposures = new Array<number>(layout.links).fill(0);
    this.histograms.forEach(({ seen }, cause) => {
      for (let link = 0; link < layout.links; link++) {
        exposures[link] += seen * this.#exposure.weights[layout.source(cause, link)];
      }
    });
    return [...exposures, ...this.plan.echoes.map((_, echo) => this.#exposure.watched[layout.echoCell(echo)])];
  }

  /** The outcomes that the last round credited to a term. */
  credit(term: number): number {
    return this.#credits[term];
  }

  /** The number of events with a link's feature. */
  events(link: number): number {
    return sumOf(this.plan.causes.map((_, cause) => this.#exposure.counts[this.layout.source(cause, link)]));
  }

  /** The histograms of the types whose events have a link's feature, and may count. */
  histogramsOf(link: number): LagHistogram[] {
    return this.histograms.filter(
      ({ seen }, cause) => seen * this.#exposure.counts[this.layout.source(cause, link)] > 0,
    );
  }

  /** Links join once the background has had its turn, so that they begin with only what it cannot explain. */
  admitLinks(): void {
    this.#start(0, this.layout.links);
  }

  drop(link: number): void {
    this.#strengths[link] = 0;
  }

  update({ terms, cells, phases }: Credits, { scouting = false, keepRhythm = false }: Stage): void {
    this.#credits = terms;
    this.background.updateLevel(phases);
    if (!keepRhythm) this.background.updateRhythm(phases);
    for (const [cause, histogram] of this.histograms.entries()) histogram.update(this.#ofCause(cause, cells), scouting);
    for (const [term, exposure] of this.exposures.entries()) {
      this.#strengths[term] = exposure > 0 ? terms[term] / exposure : 0;
    }
  }

  hear({ cellSquares }: Testimony): void {
    for (const [cause, histogram] of this.histograms.entries()) histogram.hear(this.#ofCause(cause, cellSquares));
  }

  /** Asks for testimony on the live links, and for how the `compared` terms and the background overlap. */
  trial(compared: number[]): Trial {
    const supports = this.histograms.map(({ support }) => support);
    return {
      rates: this.rates,
      cellSupport: joined(supports),
      kernelSupport: joined(supports.map((support) => new Array<number>(support.length).fill(sumOf(support)))),
      profiled: this.liveLinks,
      compared,
      stretchOf: compared.length > 0 ? [...this.background.stretchOf] : [],
    };
  }

  #start(fromTerm: number, toTerm: number): void {
    const { exposures } = this;
    const each = (STARTING_SHARE * this.plan.count) / (toTerm - fromTerm);
    for (let term = fromTerm; term < toTerm; term++) {
      this.#strengths[term] = exposures[term] > 0 ? each / exposures[term] : 0;
    }
  }

  #ofCause(cause: number, byCell: number[]): number[] {
    return byCell.slice(this.layout.cell(cause, 0), this.layout.cell(cause + 1, 0));
  }
}

/** Many times faster than `flat`, which every round would otherwise wait for. */
function joined(lists: number[][]): number[] {
  return ([] as number[]).concat(...lists);
}
