import type { KernelDefinition } from "@ebbline/core";

export type { KernelDefinition };

/** A value of a field, an attribute or an expression. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

/** The source text of an expression that is known to parse. */
export type Expression = string;

/**
 * A checked model: defaults filled in, durations in milliseconds, names resolved. It is plain JSON, so it crosses
 * threads and is stored as it is, and a worker needs no validator.
 */
export interface Model {
  inputs: InputMapping[];
  scores: ScoreDefinition[];
  flags: FlagDefinition[];
  desires: DesireDefinition[];
  outcomes: OutcomeDefinition[];
  /** `historyMs` is null for "forever" and 0 for "none". */
  storage: { segmentMs: number; keepMs: number; historyMs: number | null };
}

/** Read from a row, or the same for every row. A field is `named` if it is not the default one. */
export type FieldOrValue = { field: string; named: boolean } | { value: string };

export interface InputMapping {
  entity: FieldOrValue;
  /** One field, or a date and a time of day. */
  time: { fields: string[]; named: boolean };
  type: FieldOrValue;
  /** Unset: the field `weight` if the row has one, else 1. */
  weight?: Expression;
  /** Unset: the field `features` if the row has one. */
  features?: string[];
  timeZone: string;
  dateOrder?: "dmy" | "mdy" | "ymd";
  timeUnit?: "s" | "ms" | "us" | "ns";
  source?: string;
  where?: Expression;
  fields: { name: string; expression: Expression }[];
  kind?: string;
  id?: string;
  attrs: string[];
  show: string[];
  drop: string[];
}

export interface ScoreDefinition {
  name: string;
  ratePerMs: number;
  /** Unset: the event's weight. */
  weight?: Expression;
  where?: Expression;
  groupBy?: string;
}

export type Condition =
  | { kind: "score"; score: string; atLeast: number; clearBelow?: number }
  | { kind: "within"; withinMs: number; where?: Expression; count: number; distinct?: string }
  | { kind: "is"; expression: Expression }
  | { kind: "any" | "all"; of: Condition[] }
  | { kind: "not"; of: Condition };

export interface FlagDefinition {
  name: string;
  condition: Condition;
  forMs: number;
  cooldownMs: number;
}

export interface DesireDefinition {
  name: string;
  ratePerMs: number;
  bumps: { where?: Expression; weight: Expression }[];
  threshold: [low: number, high: number];
  everyMs: number;
  cooldownMs: number;
  resetOn?: Expression;
  /** Minutes after local midnight. */
  quiet?: { fromMinute: number; toMinute: number };
  timeZone: { attr?: string; default: string };
  maxPerDay?: number;
  /** Unset: no limit. */
  maxUnanswered?: number;
  while?: Condition;
}

export interface OutcomeDefinition {
  /** An event type, or "*" for every type without an entry of its own. */
  name: string;
  /** By event type; "*" is any type without an entry of its own. */
  causes: { type: string; kernel: KernelDefinition }[];
  links: { feature: string; strength: number }[];
  prior: number;
  scope: "entity" | "all" | { related: string };
  learn: "global" | "entity";
  rules: { type?: string; feature?: string; where?: Expression; multiply: number }[];
  /** Whether `learn` takes the types to form chains that run one way, from root causes to symptoms. */
  chains?: boolean;
  /** How often the outcome comes to an entity with no cause. `learn` finds it. */
  backgroundPerMs?: number;
}
