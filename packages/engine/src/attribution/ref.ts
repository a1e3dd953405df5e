import { compareText } from "../compare-text.ts";

/** What tells one stored event from every other, on any shard. */
export interface EventKey {
  entity: string;
  timeMs: number;
  /** How many events the entity had before this one came. */
  arrival: number;
}

const REF = /^(-?[0-9a-z]{1,11})\.([0-9a-z]{1,7})\.(.+)$/s;

export function refOf({ entity, timeMs, arrival }: EventKey): string {
  return `${timeMs.toString(36)}.${arrival.toString(36)}.${entity}`;
}

/** Undefined for text that `refOf` did not write. */
export function parseRef(ref: string): EventKey | undefined {
  const match = REF.exec(ref);
  if (!match) return undefined;
  const key = { entity: match[3], timeMs: Number.parseInt(match[1], 36), arrival: Number.parseInt(match[2], 36) };
  // One event has one spelling, or the same verdict could count twice.
  return refOf(key) === ref ? key : undefined;
}

/** Later (-1) or earlier (1) time first, then by entity, then by arrival. */
export function compareKeys(a: EventKey, b: EventKey, direction: 1 | -1): number {
  return direction * (a.timeMs - b.timeMs) || compareText(a.entity, b.entity) || a.arrival - b.arrival;
}
