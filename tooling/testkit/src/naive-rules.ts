/**
 * Scores and flags the slow way: every answer is worked out from the whole history, and time passes one millisecond
 * at a time. It shares no code with the engine. A `weight`, `where` or `is` here is just the name of a field.
 */

export type NaiveEvent = { time: number } & Record<string, unknown>;

export interface NaiveScore {
  halfLifeMs: number;
  weight?: string;
  where?: string;
}

export type NaiveCondition =
  | { score: string; atLeast: number; clearBelow?: number }
  | { withinMs: number; where?: string; count?: number; distinct?: string }
  | { is: string }
  | { any: NaiveCondition[] }
  | { all: NaiveCondition[] }
  | { not: NaiveCondition };

export type NaiveFlag = NaiveCondition & { forMs?: number; cooldownMs?: number };

export function naiveScore(
  { halfLifeMs, weight = "weight", where }: NaiveScore,
  events: NaiveEvent[],
  atMs: number,
): number {
  return events
    .filter((event) => event.time <= atMs && (where === undefined || event[where]))
    .reduce((sum, event) => sum + Number(event[weight] ?? 1) * 2 ** ((event.time - atMs) / halfLifeMs), 0);
}

/** Whether a condition holds at `atMs`, given the events up to `knownMs`. */
export function naiveHolds(
  condition: NaiveCondition,
  scores: Record<string, NaiveScore>,
  events: NaiveEvent[],
  atMs: number,
  knownMs: number = atMs,
): boolean {
  const known = events.filter((event) => event.time <= knownMs).sort((a, b) => a.time - b.time);
  const holds = (part: NaiveCondition): boolean => naiveHolds(part, scores, known, atMs);
  if ("any" in condition) return condition.any.some(holds);
  if ("all" in condition) return condition.all.every(holds);
  if ("not" in condition) return !holds(condition.not);
  if ("is" in condition) return Boolean(known.findLast((event) => condition.is in event)?.[condition.is]);
  if ("withinMs" in condition) {
    const { withinMs, where, count = 1, distinct } = condition;
    const inside = known.filter((event) => atMs - event.time <= withinMs && (where === undefined || event[where]));
    const values = inside.map((event) => (distinct === undefined ? event : event[distinct]));
    return new Set(values.filter((value) => value !== undefined)).size >= count;
  }
  const { score, atLeast, clearBelow = atLeast } = condition;
  const reaches = (level: number, upTo: NaiveEvent[], timeMs: number): boolean =>
    naiveScore(scores[score], upTo, timeMs) >= level * (1 - 1e-12);
  let held = false;
  for (const timeMs of new Set(known.map((event) => event.time))) {
    const before = known.filter((event) => event.time < timeMs);
    held = reaches(held && reaches(clearBelow, before, timeMs) ? clearBelow : atLeast, known, timeMs);
  }
  return held && reaches(clearBelow, known, atMs);
}

/** One flag's transitions for one entity whose events all came on time, until the clock has passed `untilMs`. */
export function naiveTransitions(
  flag: NaiveFlag,
  scores: Record<string, NaiveScore>,
  events: NaiveEvent[],
  untilMs: number,
): [kind: "raised" | "cleared", timeMs: number][] {
  const { forMs = 0, cooldownMs = 0 } = flag;
  const transitions: ReturnType<typeof naiveTransitions> = [];
  let raised = false;
  let heldMs = Infinity;
  let loweredMs = -Infinity;
  const lower = (stampMs: number, fromMs: number): void => {
    if (raised) {
      transitions.push(["cleared", stampMs]);
      loweredMs = fromMs;
    }
    raised = false;
    heldMs = Infinity;
  };
  for (let nowMs = Math.min(...events.map((event) => event.time)); nowMs <= untilMs; nowMs++) {
    if (!naiveHolds(flag, scores, events, nowMs)) {
      lower(nowMs, nowMs);
      continue;
    }
    heldMs = Math.min(heldMs, nowMs);
    if (!raised && nowMs - heldMs >= forMs && nowMs - loweredMs >= cooldownMs) {
      raised = true;
      transitions.push(["raised", nowMs]);
    }
    if (!naiveHolds(flag, scores, events, nowMs + 1, nowMs)) lower(nowMs, nowMs + 1);
  }
  return transitions;
}
