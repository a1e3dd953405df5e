export interface OracleEvent {
  entity: string;
  timeMs: number;
  type: string;
  features?: readonly string[];
  weight?: number;
}

export interface OracleOutcome {
  /** The kernel's value for a type of event at a lag: 0 for a type that is not a cause. */
  kernel(type: string, lagMs: number): number;
  strength(feature: string, event: OracleEvent): number;
  rules?: readonly { type?: string; feature?: string; multiply: number }[];
}

export interface OracleQuery {
  atMs: number;
  k: number;
  entities?: readonly string[];
  feature?: string;
}

/** Scores every event, sorts them all, and takes the first `k`. `events` are in order of arrival. */
export function exhaustiveWhy<Event extends OracleEvent>(
  events: readonly Event[],
  outcome: OracleOutcome,
  query: OracleQuery,
): { event: Event; score: number }[] {
  const scored = events.flatMap((event) => {
    const features = event.features?.length ? [...new Set(event.features)] : [event.type];
    if (query.entities && !query.entities.includes(event.entity)) return [];
    if (query.feature !== undefined && !features.includes(query.feature)) return [];
    const link = 1 - features.reduce((product, feature) => product * (1 - outcome.strength(feature, event)), 1);
    const multiplier = (outcome.rules ?? [])
      .filter(({ type }) => type === undefined || type === event.type)
      .filter(({ feature }) => feature === undefined || features.includes(feature))
      .reduce((product, rule) => product * rule.multiply, 1);
    const score = (event.weight ?? 1) * outcome.kernel(event.type, query.atMs - event.timeMs) * link * multiplier;
    return score > 0 ? [{ event, score }] : [];
  });
  // The sort is stable, which leaves the last tie to arrival.
  return scored
    .sort((a, b) => b.score - a.score || b.event.timeMs - a.event.timeMs || compare(a.event.entity, b.event.entity))
    .slice(0, query.k);
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
