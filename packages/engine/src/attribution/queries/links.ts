import { compareText } from "../../compare-text.ts";
import { nearest } from "../../model/nearest.ts";
import type { LinksAnswer, LinksArgs } from "../answers.ts";
import type { Attribution } from "../attribution.ts";
import type { AttributionQuery } from "./attribution-query.ts";
import { staleUses } from "./stale-uses.ts";

/** The names that one shard compares in search of near misses, over all the links that it has not seen. */
const MOST_COMPARISONS = 200_000;
const MOST_NOTES = 20;

/** A feature that the model links and one shard has not stored, with the nearest that it has. */
type Unseen = [feature: string, nearest: string | null];
type LinksInForce = Omit<LinksAnswer, "notes">;

/** A note for each link of the model that names no stored feature: most are slips of spelling. */
export const linkNotes: AttributionQuery<{ outcome?: string }, Unseen[], string[]> = {
  partial: ({ attribution }, { outcome }, nowMs) => unseenLinks(attribution, outcome, nowMs),
  merge: notesOf,
};

export const links: AttributionQuery<LinksArgs, LinksInForce & { unseen: Unseen[] }, LinksAnswer> = {
  partial: ({ attribution }, args, nowMs) => ({
    ...linksInForce(attribution, args),
    unseen: unseenLinks(attribution, args.outcome, nowMs),
  }),
  merge: (partials) => ({
    links: partials[0].links,
    outcomes: partials[0].outcomes,
    notes: notesOf(partials.map((partial) => partial.unseen)),
  }),
};

function linksInForce(attribution: Attribution, { outcome, entity }: LinksArgs): LinksInForce {
  const inForce = outcomesNamed(attribution, outcome).map((name) => ({ name, of: attribution.links.of(name) }));
  return {
    links: inForce.flatMap(({ name, of }) =>
      of.list(name, entity).sort((a, b) => b.strength - a.strength || compareText(a.feature, b.feature)),
    ),
    outcomes: inForce.map(({ name, of }) => ({
      outcome: name,
      prior: of.start.prior,
      kernels: structuredClone(of.kernels),
      ...(of.backgroundPerMs !== undefined && { backgroundPerMs: of.backgroundPerMs }),
    })),
  };
}

function unseenLinks(attribution: Attribution, outcome: string | undefined, nowMs: number): Unseen[] {
  const { store } = attribution.causes;
  const stale = staleUses(attribution.causes, attribution.horizonMs(nowMs), (event) => store.features(event));
  const isSeen = (feature: string): boolean => store.labels.features.usesOf(feature) > (stale.get(feature) ?? 0);
  const linked = outcomesNamed(attribution, outcome).flatMap((name) => attribution.links.of(name).definition.links);
  const unseen = [...new Set(linked.map((link) => link.feature))].filter((feature) => !isSeen(feature));
  if (unseen.length === 0) return [];
  const affordable = unseen.length * store.labels.features.size <= MOST_COMPARISONS;
  const seen = affordable ? [...store.labels.features.names()].filter(isSeen).sort() : [];
  return unseen.map((feature) => [feature, closest(feature, seen)]);
}

function notesOf(byShard: Unseen[][]): string[] {
  const shards = byShard.map((unseen) => new Map(unseen));
  const unseen = [...shards[0].keys()].filter((feature) => shards.every((shard) => shard.has(feature)));
  const notes = unseen.slice(0, MOST_NOTES).map((feature) => {
    const best = closest(feature, shards.flatMap((shard) => shard.get(feature) ?? []).sort());
    const advice = best === null ? "" : ` The nearest is ${JSON.stringify(best)}.`;
    return `The link ${JSON.stringify(feature)} names no feature seen.${advice}`;
  });
  if (unseen.length > MOST_NOTES) notes.push(`${unseen.length - MOST_NOTES} more links name no feature seen.`);
  return notes;
}

/** The commonest slip is to leave out the field, as `milk` for `food:milk`, which is many edits away. */
function closest(feature: string, sortedNames: string[]): string | null {
  return sortedNames.find((name) => name.endsWith(`:${feature}`)) ?? nearest(feature, sortedNames) ?? null;
}

function outcomesNamed(attribution: Attribution, outcome: string | undefined): string[] {
  return outcome === undefined ? attribution.links.names() : [outcome];
}
