const DAY_MS = 86_400_000;
const FINEST_PHASE_MS = 900_000;

/** A period cut into `count` equal phases, which are numbered from `first`. */
export interface Cycle {
  first: number;
  count: number;
  phaseMs: number;
}

/**
 * The times of day, then the days of the week, in UTC. No phase is shorter than what the times are rounded to, or
 * the rounding itself would pass for a rhythm.
 */
export function cyclesOf(unitMs: number): [day: Cycle, week: Cycle] {
  const phaseMs = Math.ceil(FINEST_PHASE_MS / unitMs) * unitMs;
  const count = DAY_MS / phaseMs;
  return [
    { first: 0, count, phaseMs },
    { first: count, count: 7, phaseMs: DAY_MS },
  ];
}

export function phaseCount(unitMs: number): number {
  const [, week] = cyclesOf(unitMs);
  return week.first + week.count;
}

export function phaseAt({ first, count, phaseMs }: Cycle, timeMs: number): number {
  const elapsed = Math.floor(timeMs / phaseMs);
  return first + elapsed - Math.floor(elapsed / count) * count;
}

/** The time spent in the cycle's `nth` phase from the epoch until `timeMs`. */
export function timeInPhaseMs({ count, phaseMs }: Cycle, nth: number, timeMs: number): number {
  const periods = Math.floor(timeMs / (count * phaseMs));
  const intoPhaseMs = timeMs - (periods * count + nth) * phaseMs;
  return periods * phaseMs + Math.min(Math.max(intoPhaseMs, 0), phaseMs);
}
