/** A link's starting strength counts for as much as this many trials. */
const START_TRIALS = 2;
/** The normal quantile that leaves 2.5% in each tail. */
const Z_95 = 1.959963984540054;

/** What feedback has shown about one link. Hits may be fractions: the features of a cause share its credit. */
export interface Evidence {
  hits: number;
  trials: number;
}

/** The chance that at least one of several independent causes acts, given the strength of each in [0, 1]. */
export function noisyOr(strengths: Iterable<number>): number {
  let noneActs = 1;
  for (const strength of strengths) noneActs *= 1 - strength;
  return 1 - noneActs;
}

/** A link's strength: the mean of a Beta distribution that begins at `start` and follows the evidence. */
export function linkStrength(start: number, { hits, trials }: Evidence): number {
  return (START_TRIALS * start + hits) / (START_TRIALS + trials);
}

/** A 95% Wilson interval around `linkStrength`. It stays within [0, 1], and is wide while trials are few. */
export function linkInterval(start: number, evidence: Evidence): [low: number, high: number] {
  const strength = linkStrength(start, evidence);
  const pull = (Z_95 * Z_95) / (START_TRIALS + evidence.trials);
  const centre = (strength + pull / 2) / (1 + pull);
  const radius = Math.sqrt(pull * strength * (1 - strength) + (pull * pull) / 4) / (1 + pull);
  return [Math.max(0, Math.min(strength, centre - radius)), Math.min(1, Math.max(strength, centre + radius))];
}

/** The part of a hit that each feature of a confirmed cause earns: the chance that it acted, given that one did. */
export function confirmationCredits(strengths: readonly number[]): number[] {
  const anyActs = noisyOr(strengths);
  // Links that are all 0 say nothing about which one acted, so they share alike.
  return strengths.map((strength) => (anyActs > 0 ? Math.min(1, strength / anyActs) : 1 / strengths.length));
}
