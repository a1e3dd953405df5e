import { addReplies } from "../exact-sums.ts";
import { type Estimate, Hearing, termsToCompare } from "./hearing.ts";
import type { Regression, Stage } from "./regression.ts";
import { type Asking, round } from "./rounds.ts";
import {
  BACKGROUND_ROUNDS,
  FULL_ROUNDS,
  JOINED_ROUNDS,
  MOST_REFITS,
  REFIT_ROUNDS,
  SCOUTING_ROUNDS,
  TRIMMED_ROUNDS,
  WORTH_A_PARAMETER,
} from "./settings.ts";
import { discoveryCutoff, pValue } from "./significance.ts";
import { sumOf } from "./sum.ts";

/** The most rounds that `selectLinks` takes. */
export const ROUNDS_A_SELECTION =
  BACKGROUND_ROUNDS + SCOUTING_ROUNDS + FULL_ROUNDS + 1 + (1 + MOST_REFITS) * (REFIT_ROUNDS + 1);
/** The rounds that `measureLinks` takes. */
export const ROUNDS_A_MEASURE = JOINED_ROUNDS + 1 + TRIMMED_ROUNDS + 1;

export interface Selection {
  regression: Regression;
  estimates: Map<number, Estimate>;
  significant: Set<number>;
}

/** Fits every link, then drops those that the data does not need and fits again, until all that are left pass. */
export function* selectLinks(regressions: Regression[], reachMs: number): Asking<Selection[]> {
  const selections = regressions.map(
    (regression): Selection => ({ regression, estimates: new Map(), significant: new Set() }),
  );
  const hear = (compared: (regression: Regression) => number[]): Asking<Hearing[]> =>
    hearAll(selections, compared, reachMs);

  yield* refine(regressions, BACKGROUND_ROUNDS, { fresh: true });
  for (const regression of regressions) regression.admitLinks();
  const tests = sumOf(regressions.map(({ liveLinks }) => liveLinks.length));
  // Held to a broad prior from the start, a link with one sharp lag would fade away before its kernel found that lag.
  yield* refine(regressions, SCOUTING_ROUNDS, { scouting: true, keepRhythm: true });
  // Hundreds of links can between them mimic the rhythm and starve it, so it stands until most of them have gone.
  yield* refine(regressions, FULL_ROUNDS, { keepRhythm: true });
  for (const hearing of yield* hear(() => [])) hearing.screen();

  // Chance links take credit from true ones, so the worst of them go before any link has to meet the full standard.
  yield* refine(regressions, REFIT_ROUNDS, { keepRhythm: true });
  for (const hearing of yield* hear(termsToCompare)) hearing.eliminate(pValue(WORTH_A_PARAMETER));

  for (let refit = 0, dropped = 1; refit < MOST_REFITS && dropped > 0; refit++) {
    yield* refine(regressions, REFIT_ROUNDS);
    const hearings = yield* hear(termsToCompare);
    const pValues = hearings.flatMap((hearing) => hearing.candidates.map((link) => pValue(hearing.statistic(link))));
    const cutoff = discoveryCutoff(pValues, tests);
    hearings.forEach((hearing, at) => {
      const passing = hearing.regression.liveLinks.filter((link) => pValue(hearing.statistic(link)) <= cutoff);
      selections[at].significant = new Set(passing);
    });
    dropped = sumOf(hearings.map((hearing) => hearing.eliminate(cutoff)));
  }
  return selections;
}

/**
 * Estimates the chosen links again, with plainer kernels. A bin's share cannot fall below 0, so in a lag at which nothing
 * acts it takes every chance excess of uncaused outcomes and gives back no shortfall, and the prior keeps it alive. Over
 * a wide `within` that adds up to strengths that are too high and a background that is too low.
 */
export function* measureLinks(selections: Selection[], reachMs: number): Asking<void> {
  const regressions = selections.map(({ regression }) => regression);
  if (selections.every(({ significant }) => significant.size === 0)) return;
  const histograms = regressions.flatMap((regression) => regression.histograms);
  for (const histogram of histograms) histogram.join();
  yield* refine(regressions, JOINED_ROUNDS);
  yield* hearAll(selections, () => [], reachMs);
  for (const histogram of histograms) histogram.trim();
  yield* refine(regressions, TRIMMED_ROUNDS);
  yield* hearAll(selections, termsToCompare, reachMs);
}

function* hearAll(
  selections: Selection[],
  compared: (regression: Regression) => number[],
  reachMs: number,
): Asking<Hearing[]> {
  const trials = selections.map(({ regression }) => regression.trial(compared(regression)));
  const testimonies = addReplies(yield* round("weigh", { trials }));
  return selections.map(({ regression, estimates }, at) => {
    regression.hear(testimonies[at]);
    const hearing = new Hearing(regression, trials[at], testimonies[at]);
    for (const [link, estimate] of hearing.estimates(reachMs)) estimates.set(link, estimate);
    return hearing;
  });
}

function* refine(regressions: Regression[], rounds: number, stage: Stage = {}): Asking<void> {
  for (let done = 0; done < rounds; done++) {
    const rates = regressions.map((regression) => regression.rates);
    const credits = addReplies(yield* round("credit", { rates, fresh: stage.fresh === true && done === 0 }));
    for (const [at, regression] of regressions.entries()) regression.update(credits[at], stage);
  }
}
