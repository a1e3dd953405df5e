import { linkStrength } from "@ebbline/core";
import type { FittedLink, FittedOutcome } from "../../attribution/commands.ts";
import { HALF_AN_OUTCOME } from "./background.ts";
import type { Companion } from "./companions.ts";
import type { Estimate } from "./hearing.ts";
import type { Selection } from "./select.ts";
import { sumOf } from "./sum.ts";

/** The normal quantile that leaves 2.5% in each tail. */
const Z_95 = 1.96;
/** An estimate cannot fall below 0, so one of no effect still averages this many standard errors. */
const MEAN_OF_POSITIVE_PART = 1 / Math.sqrt(2 * Math.PI);

/** What a regression found, in the form that `why` takes. */
export function reportOutcome(selection: Selection, companions: Companion[]): FittedOutcome {
  const { regression, estimates, significant } = selection;
  const { plan, definition, background } = regression;
  const { exposures } = regression;
  const estimateOf = (link: number): Estimate =>
    estimates.get(link) ?? { hits: 0, variance: 0, exposure: exposures[link] };
  const standOut = new Set([...significant, ...companions.map(({ link }) => link)]);
  const rest = plan.features.flatMap((_, link) => (standOut.has(link) || exposures[link] === 0 ? [] : link));
  const pooled = (links: number[], start: number, byChance = 0): number => {
    const trials = sumOf(links.map((link) => regression.events(link)));
    const exposure = sumOf(links.map((link) => estimateOf(link).exposure));
    const hits = Math.max(0, sumOf(links.map((link) => estimateOf(link).hits)) - byChance);
    const rate = exposure > 0 ? Math.min(1, hits / exposure) : start;
    return linkStrength(start, { hits: rate * trials, trials });
  };
  const byChance = MEAN_OF_POSITIVE_PART * sumOf(rest.map((link) => Math.sqrt(estimateOf(link).variance)));
  const prior = pooled(rest, definition.prior, byChance);
  const starts = new Map(definition.links.map(({ feature, strength }) => [feature, strength]));

  const links = plan.features.map((feature, link): FittedLink => {
    const fitted = measured(feature, estimateOf(link), regression.events(link), significant.has(link));
    if (fitted.significant) return fitted;
    // Such an estimate is mostly noise, so it is drawn towards what the model, or the other features, suggest.
    const strength = pooled([link], starts.get(feature) ?? prior);
    return { ...fitted, strength, interval: [0, Math.max(strength, fitted.interval[1])] };
  });
  for (const { link, of, role, share } of companions) {
    if (role !== "partner") continue;
    const { hits, variance, lagMs } = estimateOf(of);
    const estimate = { hits: hits * share, variance, exposure: exposures[link], lagMs };
    const fitted = measured(plan.features[link], estimate, regression.events(link), true);
    links[link] = { ...fitted, onlyWith: plan.features[of] };
  }
  for (const of of significant) {
    const twins = companions.filter((companion) => companion.of === of && companion.role === "twin");
    if (twins.length > 0) shareAmong(links, [of, ...twins.map(({ link }) => link)]);
  }

  // `why` knows no echoes, so to it everything that no link explains is background.
  const explained = sumOf([...significant].map((link) => estimateOf(link).hits));
  const histograms = new Set([...significant].flatMap((link) => regression.histogramsOf(link)));
  return {
    outcome: plan.outcome,
    links: links.filter((_, link) => exposures[link] > 0),
    kernels: regression.histograms
      .filter((histogram) => histograms.has(histogram))
      .map((histogram) => ({ type: histogram.cause.type, kernel: histogram.toKernel() })),
    prior,
    backgroundPerMs: Math.max(HALF_AN_OUTCOME, plan.count - explained) / background.watchedMs,
  };
}

/** The interval is the score interval for a count, which stays honest down to none. */
function measured(feature: string, estimate: Estimate, exposures: number, significant: boolean): FittedLink {
  const { hits, variance, exposure, lagMs } = estimate;
  const centre = hits + (Z_95 * Z_95) / 2;
  const radius = Z_95 * Math.sqrt(variance + (Z_95 * Z_95) / 4);
  const strengthOf = (outcomes: number): number => Math.min(1, Math.max(0, outcomes / exposure));
  const interval: FittedLink["interval"] = [strengthOf(centre - radius), strengthOf(centre + radius)];
  return {
    feature,
    strength: strengthOf(hits),
    interval,
    exposures,
    ...(lagMs !== undefined && { lagMs }),
    significant,
  };
}

/** Gives each of a group an equal part of the first one's strength, so that their noisy-OR is what it was. */
function shareAmong(links: FittedLink[], group: number[]): void {
  const found = links[group[0]];
  const features = group.map((link) => links[link].feature);
  for (const link of group) {
    const { feature, exposures } = links[link];
    links[link] = {
      ...found,
      feature,
      exposures,
      strength: 1 - (1 - found.strength) ** (1 / group.length),
      interval: [0, found.interval[1]],
      confoundedWith: features.filter((other) => other !== feature).sort(),
    };
  }
}
