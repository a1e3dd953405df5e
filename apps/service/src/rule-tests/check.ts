import type { Engine, Model, Path, Transition } from "@ebbline/engine";
import { refuse } from "@ebbline/engine/schema";
import { didYouMean } from "@ebbline/engine/shard";
import type { Amount } from "./schema.ts";
import type { TimelineClock } from "./timeline-clock.ts";

/** What the expectations of one test are read against. */
export interface Setting {
  model: Model;
  clock: TimelineClock;
  tolerance: number;
}

/** What has happened so far in one test. */
export interface World {
  engine: Engine;
  nowMs: number;
  transitions: Transition[];
  /** How many of them an earlier `transitions` expectation has accounted for. */
  accountedFor: number;
}

/** One expectation, ready to be tried. */
export interface Check {
  path: Path;
  subject: string;
  /** One that the timeline must bring into being at some point, or a misspelt id would pass for a calm entity. */
  entity?: string;
  expected: string[];
  observe(world: World): { holds: boolean; actual: string[] };
}

export function definedName(name: string | number, noun: string, definitions: { name: string }[], path: Path): string {
  const names = definitions.map((definition) => definition.name);
  const wanted = String(name);
  if (!names.includes(wanted))
    refuse(path, `the model has no ${noun} ${JSON.stringify(wanted)}.${didYouMean(wanted, names)}`);
  return wanted;
}

/** The tolerance is relative, so that it means as much for 1e-12 as for 1,000. Around 0 it can only be absolute. */
export function isWithin(actual: number, expected: Amount, tolerance: number): boolean {
  if (Array.isArray(expected)) return expected[0] <= actual && actual <= expected[1];
  return Math.abs(actual - expected) <= tolerance * (Math.abs(expected) || 1);
}

export function showAmount(amount: Amount): string {
  return Array.isArray(amount) ? `${amount[0]} to ${amount[1]}` : String(amount);
}
