import type { Value } from "../model/model.ts";
import type { PageArgs } from "../queries/paging.ts";

export interface TrailArgs {
  entity: string;
  /** Unset: the model's first. */
  score?: string;
}

export type ContributorArgs = TrailArgs & PageArgs;

export interface Contributor {
  time: string;
  type: string;
  id?: string;
  weight: number;
  /** What is left of `weight` in the score. */
  contribution: number;
  fields: Record<string, Value>;
}

/** The contributions of every page and `unlisted` add up to `score`. */
export interface ContributorPage {
  at: string;
  score: number;
  /** The part of the score that comes from events older than the history that is kept. */
  unlisted: number;
  events: Contributor[];
  next: string | null;
}

export interface CurveArgs extends TrailArgs {
  fromMs?: number;
  toMs?: number;
  /** About the most points. */
  k?: number;
}

export interface CurvePoint {
  time: string;
  /** Just after this instant. */
  score: number;
  /** The events since the point before, and the sum of their weights. */
  events: number;
  weight: number;
  /** Set if they are all of one type. */
  type?: string;
  reset?: boolean;
}

export interface Threshold {
  flag: string;
  atLeast: number;
  clearBelow?: number;
  /** When the score falls through it if nothing more happens. Null if it is below already. */
  until: string | null;
}

/** Between two points, and from `now` on, the score only decays. */
export interface Curve {
  ratePerMs: number;
  points: CurvePoint[];
  now: { time: string; score: number };
  thresholds: Threshold[];
}
