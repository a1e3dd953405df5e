import type { Value } from "./model/model.ts";

/** ISO 8601 in UTC, with milliseconds. */
export type Instant = string;

export interface Transition {
  /** Derived from the content, so it is the same after a restart and on every delivery. */
  id: string;
  time: Instant;
  entity: string;
  kind: "raised" | "cleared" | "fired";
  /** The flag or desire. */
  name: string;
  scores: Record<string, number>;
  /** The `show` fields of the event that brought it. */
  fields?: Record<string, Value>;
  /** For a firing: the desire's value, the threshold that it met, and the bumps since the one before. */
  value?: number;
  threshold?: number;
  bumps?: { time: Instant; weight: number; type: string; fields?: Record<string, Value> }[];
}

export interface FlagState {
  raised: boolean;
  /** When it raised, and the last instant that it holds if nothing more happens. Null if not raised, or for ever. */
  since: Instant | null;
  until: Instant | null;
  /** Each plain condition of the flag, in the model's order. */
  conditions: { condition: string; holds: boolean }[];
}

export interface DesireState {
  value: number;
  /** When it fires if nothing more happens. Null if it sleeps, or no firing is in sight. */
  next: Instant | null;
  unanswered: number;
}

export interface EntityState {
  entity: string;
  scores: Record<string, number>;
  flags: Record<string, FlagState>;
  desires: Record<string, DesireState>;
  attrs: Record<string, Value>;
}

export interface TopPage {
  /** `trend` is there when ranking with `over`. */
  top: { entity: string; score: number; trend?: number }[];
  /** Pass as `after` for the next page. Null on the last. */
  next: string | null;
}

export interface FlagPage {
  count: number;
  /** The most recently raised first. */
  entities: { entity: string; since: Instant; until: Instant | null }[];
  next: string | null;
}

export interface EntityPage {
  /** In order of id. */
  entities: string[];
  next: string | null;
}

export interface GroupPage {
  /** In order of name, each with the number of entities that it ranks. */
  groups: { group: string; entities: number }[];
  next: string | null;
}
