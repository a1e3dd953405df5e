import { WORTH_A_STEP } from "./settings.ts";

/** In log-likelihood. */
const COST_OF_A_STEP = WORTH_A_STEP / 2;

/** Neighbouring bins that share one rate: those from `from` up to `to`. */
export interface Step {
  from: number;
  to: number;
  count: number;
  exposure: number;
}

/**
 * The step function that best fits Poisson counts, by dynamic programming over where the last step begins. It is
 * sharp where the counts are large and flat where they are noise.
 */
export function fitSteps(counts: readonly number[], exposures: readonly number[]): Step[] {
  const best = [0];
  const lastSteps: Step[] = [];
  for (let to = 1; to <= counts.length; to++) {
    let count = 0;
    let exposure = 0;
    best[to] = -Infinity;
    for (let from = to - 1; from >= 0; from--) {
      count += counts[from];
      exposure += exposures[from];
      const fit = best[from] - COST_OF_A_STEP + (count > 0 && exposure > 0 ? count * Math.log(count / exposure) : 0);
      if (fit < best[to]) continue;
      best[to] = fit;
      lastSteps[to] = { from, to, count, exposure };
    }
  }
  const steps: Step[] = [];
  for (let to = counts.length; to > 0; to = lastSteps[to].from) steps.unshift(lastSteps[to]);
  return steps;
}
