import { createKernel, type KernelDefinition } from "@ebbline/core";
import type { OutcomePlan } from "../protocol.ts";
import { COARSEST_BINS, ECHO_RATIO, FAR_ECHOES, FINEST_BINS } from "./settings.ts";
import { sumOf } from "./sum.ts";

const SIXTIETHS = [1, 1.5, 2, 3, 4, 6, 8, 11, 15, 20, 30, 45];

/** Round durations, each about 1.4 times the one before, since a lag is known to a share of its size. */
const LADDER_MS = [
  ...[1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700],
  ...SIXTIETHS.map((seconds) => seconds * 1000),
  ...SIXTIETHS.map((minutes) => minutes * 60_000),
  ...[1, 1.5, 2, 3, 4, 6, 8, 12, 16].map((hours) => hours * 3_600_000),
  ...[...SIXTIETHS, 60, 90, 120, 180, 270, 360].map((days) => days * 86_400_000),
];

/** The edges of bins that hold every lag from 0 to `withinMs`, each a whole number of `unitMs`. */
export function lagEdges(withinMs: number, unitMs: number): number[] {
  const ladderMs = LADDER_MS.filter((ms) => ms % unitMs === 0);
  const widestMs = ladderMs.findLast((ms) => ms <= withinMs / COARSEST_BINS) ?? unitMs;
  const edgesMs = [0];
  let edgeMs = ladderMs.find((ms) => ms >= withinMs / FINEST_BINS) ?? widestMs;
  // The first edge is always kept, so that events of one instant have a bin to themselves.
  while (edgeMs < withinMs || (edgesMs.length === 1 && edgeMs === withinMs)) {
    edgesMs.push(edgeMs);
    const fromMs = edgeMs;
    const rungMs = ladderMs.find((ms) => ms > fromMs) ?? Infinity;
    edgeMs = rungMs - fromMs <= widestMs ? rungMs : (Math.floor(fromMs / widestMs) + 1) * widestMs;
  }
  return [...edgesMs, (Math.floor(withinMs / unitMs) + 1) * unitMs];
}

/**
 * The lags at which an outcome may bring more of itself. Those beyond `within` soak up bad days and bad weeks.
 * If the outcome's own link covers the near ones, only its repeats at one instant are left to add.
 */
export function echoRanges(edgesMs: number[], hasOwnLink: boolean): OutcomePlan["echoes"] {
  const endMs = edgesMs[edgesMs.length - 1];
  const ranges: OutcomePlan["echoes"] = [[0, edgesMs[1]]];
  for (let fromMs = edgesMs[1]; !hasOwnLink && fromMs < endMs; fromMs *= ECHO_RATIO) {
    ranges.push([fromMs, Math.min(endMs, fromMs * ECHO_RATIO)]);
  }
  for (let far = 0; far < FAR_ECHOES; far++) ranges.push([endMs * ECHO_RATIO ** far, endMs * ECHO_RATIO ** (far + 1)]);
  return ranges;
}

/** Each bin's share before any data: half as the model's kernel has it, and half spread evenly, in case it is wrong. */
export function startingShares(definition: KernelDefinition, edgesMs: number[]): number[] {
  const kernel = createKernel(definition);
  const areas = edgesMs.slice(1).map((toMs, bin) => kernel.max(edgesMs[bin], toMs - 1) * (toMs - edgesMs[bin]));
  const total = sumOf(areas) || 1;
  return areas.map((area) => (area / total + 1 / areas.length) / 2);
}
