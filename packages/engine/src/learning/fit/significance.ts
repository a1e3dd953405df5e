import { FALSE_DISCOVERY_RATE } from "./settings.ts";

/**
 * The chance that a link with no effect reaches this likelihood-ratio statistic. A strength cannot be negative, so it
 * is one tail of the normal distribution, here by an approximation that is within 0.3% at any distance.
 */
export function pValue(statistic: number): number {
  if (!(statistic > 0)) return 1;
  const denominator = 0.661 * Math.sqrt(statistic) + 0.339 * Math.sqrt(statistic + 5.51);
  return Math.exp(-statistic / 2) / Math.sqrt(2 * Math.PI) / denominator;
}

/** The largest p-value that counts as a discovery among `tests` (Benjamini and Hochberg). Those not given failed. */
export function discoveryCutoff(pValues: number[], tests: number): number {
  const cutoffAt = (rank: number): number => (FALSE_DISCOVERY_RATE * rank) / Math.max(1, tests);
  const discoveries = pValues.toSorted((a, b) => a - b).findLastIndex((p, at) => p <= cutoffAt(at + 1)) + 1;
  return cutoffAt(Math.max(1, discoveries));
}
