import type { Instant } from "../answers.ts";
import type { KernelDefinition, Value } from "../model/model.ts";
import type { FittedLink, Verdict } from "./commands.ts";

export interface WhyArgs {
  /** The outcome's event type. */
  outcome: string;
  /** When it happened. Unset: now. */
  atMs?: number;
  /** Who it happened to. The outcome's `scope` then says whose events can be causes. Unset: everyone's. */
  entities?: readonly string[];
  /** The most causes to list. Unset: 10. */
  k?: number;
  /** Only events with this feature. */
  feature?: string;
  /** The fields that the `where` of a rule reads. */
  context?: Record<string, Value>;
  /** Adds each cause's `links`, and the `plan`, `kernels` and `notes`. "segments" also lists the plan's segments. */
  explain?: boolean | "segments";
  /** False leaves out `share` and `unexplained`, which need a sum over every event in the window. */
  shares?: boolean;
}

export interface Cause {
  /** Names this event in feedback. It is the same after a restart and with any number of workers. */
  ref: string;
  entity: string;
  type: string;
  time: Instant;
  features: string[];
  /** The product of the factors. */
  score: number;
  factors: { weight: number; kernel: number; link: number; rule: number };
  /** The event's `show` fields. */
  fields?: Record<string, Value>;
  /** With `explain`: the strengths whose noisy-OR is `factors.link`. */
  links?: { feature: string; strength: number }[];
  /** This cause's part of the outcome's likelihood, once a background rate is known. */
  share?: number;
  /** The feedback already given on this cause of this outcome. */
  verdict?: Verdict;
}

export interface PlanCounts {
  /** In the kernel's window: `scanned + pruned`. */
  segments: number;
  scanned: number;
  pruned: number;
  eventsScored: number;
  /** The highest bound among the pruned segments. Null if none was pruned. */
  stoppingBound: number | null;
}

export interface PlannedSegment {
  /** A position in the plan's `shards`. */
  shard: number;
  /** The times of its first and last events. */
  from: Instant;
  to: Instant;
  events: number;
  bound: number;
  scanned: boolean;
}

export interface WhyPlan extends PlanCounts {
  shards: PlanCounts[];
  /** With `explain: "segments"`: in order of time. Past 500, those scanned and those with the highest bounds. */
  detail?: PlannedSegment[];
}

export interface CauseKernel {
  /** The type of cause, or "*" for any other. */
  type: string;
  kernel: KernelDefinition;
}

export interface WhyAnswer {
  causes: Cause[];
  /** The background's part of the likelihood. With the shares of all causes, listed or not, it makes 1. */
  unexplained?: number;
  plan?: WhyPlan;
  /** The kernels in force. `createKernel` of `@ebbline/core` turns each into a curve. */
  kernels?: CauseKernel[];
  notes?: string[];
}

export interface OutcomesArgs {
  /** Unset: every type of outcome. */
  outcome?: string;
  /** Unset: everyone's. */
  entities?: readonly string[];
  /** Unset: 10. */
  k?: number;
  after?: string;
  oldestFirst?: boolean;
}

export interface Outcome {
  entity: string;
  type: string;
  time: Instant;
  fields?: Record<string, Value>;
}

export interface OutcomePage {
  outcomes: Outcome[];
  /** Pass as `after` for the next page. Null on the last. */
  next: string | null;
}

export interface OutcomeTypes {
  /** Those that the model names, and those seen that its "*" covers, in order of name. */
  types: { type: string; count: number }[];
}

export interface LinksArgs {
  /** Unset: every outcome. */
  outcome?: string;
  /** Gives this entity's own links, for outcomes with `learn: entity`. */
  entity?: string;
}

export interface Link extends Pick<FittedLink, "via" | "confoundedWith" | "onlyWith"> {
  outcome: string;
  feature: string;
  /** What `why` uses: the start, moved by feedback. For a link with `via` and no feedback, what the fit found. */
  strength: number;
  /** 95%. From history if the link was fitted and has no feedback, else from feedback. */
  interval: [low: number, high: number];
  /** The events with this feature that the fit saw. 0 if the link was not fitted. */
  exposures: number;
  /** The typical lag that the fit found. */
  lagMs?: number;
  /** Whether the fit found it stronger than chance. */
  significant: boolean;
  confirmed: number;
  rejected: number;
}

export interface LinksAnswer {
  /** By outcome, then the strongest first. */
  links: Link[];
  /** What else is in force for each outcome. */
  outcomes: { outcome: string; prior: number; kernels: CauseKernel[]; backgroundPerMs?: number }[];
  /** One for each link of the model that names no stored feature. */
  notes: string[];
}

export interface FeedbackArgs {
  outcome: string;
  /** The outcome's entity and time. */
  entity: string;
  atMs: number;
  /** The cause. */
  ref: string;
  /** "withdraw" takes back an earlier verdict. */
  verdict: Verdict | "withdraw";
}
