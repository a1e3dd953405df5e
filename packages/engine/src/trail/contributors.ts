import { completed } from "../generators.ts";
import { instantOf } from "../queries/instant.ts";
import { Best, type PageArgs, type Position, pageOf, positionAfter } from "../queries/paging.ts";
import type { ContributorPage } from "./answers.ts";
import { inSteps } from "./steps.ts";
import type { Trail, TrailEvent } from "./trail.ts";

type Rank = Pick<TrailEvent, "timeMs" | "sequence" | "ordinal"> & { contribution: number };

const compare = (a: Rank, b: Rank): number =>
  b.contribution - a.contribution || b.timeMs - a.timeMs || b.sequence - a.sequence || b.ordinal - a.ordinal;

/**
 * The events behind a score, the largest contribution first. Every page is as of the first one's instant. An event
 * that has faded as far as it takes for an entity to be forgotten is not listed.
 */
export function* rankContributors(trail: Trail, args: PageArgs): Generator<void, ContributorPage> {
  const { score, standing } = trail;
  const position = positionAfter(args, 5);
  const atMs = position?.[1] ?? standing.atMs;
  const after = position && rankAt(position);
  const best = new Best<Rank & { event: TrailEvent }>(args, compare);
  let sum = trail.unlisted;
  yield* inSteps(trail.events, (event) => {
    const { timeMs, sequence, ordinal } = event;
    if (event.era !== trail.resetsMs.length || timeMs > atMs) return;
    const ranked = { contribution: trail.contributionOf(event, atMs), timeMs, sequence, ordinal, event };
    sum += ranked.contribution;
    if (score.fadedMs(event.weight, timeMs) >= atMs && (!after || compare(ranked, after) > 0)) best.offer(ranked);
  });
  const { items, next } = pageOf(best.items(), args, compare, (rank) => positionOf(rank, atMs));
  return {
    at: instantOf(atMs),
    score: position ? sum : standing.score,
    unlisted: trail.unlisted,
    events: items.map(({ event: { timeMs, type, id, weight, fields = {} }, contribution }) => ({
      time: instantOf(timeMs),
      type,
      ...(id !== undefined && { id }),
      weight,
      contribution,
      fields,
    })),
    next,
  };
}

/** The same, with no pause. */
export function contributorsOf(trail: Trail, args: PageArgs): ContributorPage {
  return completed(rankContributors(trail, args));
}

function positionOf({ contribution, timeMs, sequence, ordinal }: Rank, atMs: number): Position {
  return ["", atMs, contribution, timeMs, sequence, ordinal];
}

function rankAt([, , contribution, timeMs, sequence, ordinal]: Position): Rank {
  return { contribution, timeMs, sequence, ordinal };
}
