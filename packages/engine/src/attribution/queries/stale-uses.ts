import type { StoredEvents } from "../attribution.ts";

/** For each name, the events that bear it and are past the horizon but not yet freed. No answer may count them. */
export function staleUses(
  index: StoredEvents,
  horizonMs: number,
  namesOf: (event: number) => string[],
): Map<string, number> {
  const uses = new Map<string, number>();
  if (horizonMs === -Infinity) return uses;
  for (const events of index.walk(undefined, -Infinity, 1)) {
    const stale = events.filter((event) => index.store.timeMs(event) < horizonMs);
    for (const name of stale.flatMap(namesOf)) uses.set(name, (uses.get(name) ?? 0) + 1);
    if (stale.length < events.length) break;
  }
  return uses;
}
