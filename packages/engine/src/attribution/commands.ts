import type { KernelDefinition } from "../model/model.ts";

export type Verdict = "confirm" | "reject";

/** A verdict on one cause of one outcome. It holds all that it needs, so it applies after the cause has expired. */
export interface FeedbackCommand {
  kind: "feedback";
  outcome: string;
  /** The outcome's entity and time. */
  entity: string;
  outcomeMs: number;
  cause: { ref: string; entity: string; features: string[] };
  verdict: Verdict | "withdraw";
}

/** Each item replaces what was fitted before for its outcome. Feedback stays, and now moves the new strengths. */
export interface SetLinksCommand {
  kind: "setLinks";
  outcomes: FittedOutcome[];
}

/** What history shows about one type of outcome. Whatever it leaves out stays as the model has it. */
export interface FittedOutcome {
  /** An event type, never "*". */
  outcome: string;
  links: FittedLink[];
  /** By type of cause, or "*". */
  kernels?: { type: string; kernel: KernelDefinition }[];
  prior?: number;
  backgroundPerMs?: number;
}

export interface FittedLink {
  feature: string;
  strength: number;
  interval: [low: number, high: number];
  exposures: number;
  lagMs?: number;
  significant: boolean;
  /** Set if the link only acts through this other feature. It is reported, and scores nothing. */
  via?: string;
  /** Features that come with this one so often that history cannot tell which of them acts. */
  confoundedWith?: string[];
  /** Set if the link acts only together with this other feature. */
  onlyWith?: string;
}
