import type { OutcomeDefinition } from "../model/model.ts";

// What the fit and the shards say to each other. All of it is plain JSON.

/** Several entities' events as columns: timeline `i` runs from `starts[i]` to `starts[i + 1]`, in order of time. */
export interface Timelines {
  ids: string[];
  starts: number[];
  times: number[];
  weights: number[];
  /** Positions in `typeNames`. */
  types: number[];
  typeNames: string[];
  /** A cause has at least one feature and an outcome has none. An event that is both is here twice. */
  featureOffsets: number[];
  /** Positions in `featureNames`. */
  features: number[];
  featureNames: string[];
}

export interface TypeCensus {
  type: string;
  outcomes: number;
  causes: number;
  maxWeight: number;
  features: [feature: string, events: number][];
}

export interface Census {
  types: TypeCensus[];
  entities: number;
  /** The times of the first and last events. Unset if there are none. */
  span?: [fromMs: number, toMs: number];
  /** The gaps between an entity's events that are a whole number of each of `CLOCK_UNITS_MS`. */
  wholeGaps: number[];
  /** The entities that others name as related. */
  related: string[];
}

export interface CausePlan {
  type: string;
  withinMs: number;
  /** The bins of its lags. The first holds events too close in time to tell which came first. */
  edgesMs: number[];
  /** No sum of this type's weights exceeds it. */
  weightBound: number;
}

/**
 * The regression for one type of outcome. Its rate is a background plus a sum over *terms*: first a link for each
 * feature, then the echoes. A term's rate is its strength times the density of a *cell*: first each cause's bins of
 * lag, then one for each echo.
 */
export interface OutcomePlan {
  outcome: string;
  count: number;
  scope: OutcomeDefinition["scope"];
  rules: OutcomeDefinition["rules"];
  features: string[];
  causes: CausePlan[];
  /** Ranges of lag over which the outcome may bring more of itself. */
  echoes: [fromMs: number, toMs: number][];
}

export interface Plan {
  outcomes: OutcomePlan[];
  /** The history runs from `fromMs` up to, but not including, `toMs`. */
  fromMs: number;
  toMs: number;
  /** What the times are rounded to. */
  unitMs: number;
  /** The longest lag of any cause. */
  reachMs: number;
  entities: number;
}

/** The chances that an outcome had to happen, whether it did or not. */
export interface Exposure {
  /** For each cause, then each feature: the number of events, and their weight. */
  counts: number[];
  weights: number[];
  /** For each cell: the weight of the events after which that lag was still watched. */
  watched: number[];
  /** For each phase of the day and the week: how long entities were watched. */
  phasesMs: number[];
}

export interface Rates {
  /** For each term: the outcomes that one exposure brings. */
  strengths: number[];
  /** For each cell: the share of them that come in one millisecond. */
  densities: number[];
  /** The mean background of an entity, and what each phase multiplies it by. */
  backgroundPerMs: number;
  rhythm: number[];
}

/** The outcomes that are credited to each term, to each cell, and to the background in each phase. */
export interface Credits {
  terms: number[];
  cells: number[];
  phases: number[];
}

export interface Trial {
  rates: Rates;
  /** For each cell: the evidence that its density rests on, and that of its whole kernel. */
  cellSupport: number[];
  kernelSupport: number[];
  /** The links whose lags are wanted. */
  profiled: number[];
  /** The rows of the information matrix: these terms, then the stretches into which `stretchOf` puts the phases. */
  compared: number[];
  stretchOf: number[];
}

export interface Testimony {
  /** For each term: its credit, the sum of the squares of that, and the log-likelihood that it adds to the outcomes. */
  credits: number[];
  squares: number[];
  gains: number[];
  /** For each term: how much of that gain comes of scoring outcomes by a kernel that they helped to shape. */
  optimisms: number[];
  /** For each cell: the sum of the squares of its credits. */
  cellSquares: number[];
  /** For each profiled link, then each bin: the credit, and the credit times the lag as a share of `reachMs`. */
  binCredits: number[];
  binLags: number[];
  /** The upper triangle of a square matrix. */
  information: number[];
}

/**
 * The exposures to `link` at whose instant `other` came too: their number, how many of them its strength would have
 * lead to an outcome, and how many did. `other` may be `link` itself.
 */
export type Company = [link: number, other: number, exposures: number, expected: number, successes: number];

/** Each round's request, and one shard's reply. Lists run parallel to the plan's outcomes. */
export interface Rounds {
  open: { request: { relatedBy: string[] }; reply: Census };
  lend: { request: { ids: string[] | "all" }; reply: Timelines };
  prepare: { request: { plan: Plan; borrowed: Timelines[] }; reply: Exposure[] };
  credit: { request: { rates: Rates[]; fresh: boolean }; reply: Credits[] };
  weigh: { request: { trials: Trial[] }; reply: Testimony[] };
  accompany: { request: { outcomes: { rates: Rates; links: number[] }[] }; reply: Company[][] };
  close: { request: object; reply: null };
}

export type RoundName = keyof Rounds;
export type RoundRequest = { [Name in RoundName]: { name: Name } & Rounds[Name]["request"] }[RoundName];
export type RoundReply = Rounds[RoundName]["reply"];

export interface LearnStepArgs {
  /** Names the fit. A shard serves one at a time. */
  run: string;
  round: number;
  /** Only in a round's first step. */
  request?: RoundRequest;
  /** The shards, by first slot, whose replies have arrived. */
  answered: number[];
}

export interface LearnStepPartial {
  firstSlot: number;
  /** Unset while there is work left, and once it has arrived. */
  reply?: RoundReply;
}

/** The least that a history is rounded to is the first of these that most of its gaps are a multiple of. */
export const CLOCK_UNITS_MS = [86_400_000, 3_600_000, 1_800_000, 900_000, 600_000, 300_000, 60_000, 1000, 1];

/** Long work on a shard. It yields what it has done since it last yielded, in units of about 10 ns. */
export type Work<Result = void> = Generator<number, Result, void>;
