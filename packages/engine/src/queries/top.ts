import { rankFloor, rankKey } from "@ebbline/scheduler/rows";
import type { TopPage } from "../answers.ts";
import type { Shard } from "../commands/shard.ts";
import { compareText } from "../compare-text.ts";
import type { Entity } from "../entities/entity.ts";
import { InputError } from "../errors.ts";
import type { Score } from "../rules/scores.ts";
import { refuseThePast } from "./forecast-time.ts";
import { named } from "./named.ts";
import { Best, type PageArgs, pageOf, positionAfter } from "./paging.ts";
import type { Query } from "./query.ts";

export interface TopArgs extends PageArgs {
  /** The model's first score, unless given. */
  score?: string;
  /** For a forecast. */
  atMs?: number;
  /** Only the entities whose `groupBy` attribute has this value. */
  group?: string;
  /** Ranks by trend: the rate of `score` over the rate of this slower score. */
  over?: string;
  /** Only the entities whose score is at least this. */
  min?: number;
}

/** `rank` is the score or trend at `rankedMs`, the time of the first page, so that pages fit as scores fall. */
type Ranked = TopPage["top"][number] & { rank: number; rankedMs: number };

const byRank = (a: Ranked, b: Ranked): number => b.rank - a.rank || compareText(a.entity, b.entity);

export const top: Query<Shard, TopArgs, Ranked[], TopPage> = {
  partial({ population, viewer }, args, nowMs) {
    const scores = population.logic.scores.all;
    const score = named("score", scores, args.score);
    const over = args.over === undefined ? undefined : named("score", scores, args.over);
    const { group, min = 0, atMs = nowMs } = args;
    const groupBy = group === undefined ? undefined : requireGroups(score);
    if (args.atMs !== undefined) for (const slot of population.slots) refuseThePast(atMs, slot.latestMs);
    const [afterEntity, afterRank, rankedMs] = positionAfter(args, 2) ?? ["", Infinity, atMs];

    const best = new Best(args, byRank);
    const wanted = { floor: rankFloor(min, atMs, score.ratePerMs) };
    const consider = (stored: Entity): void => {
      const rank = over ? trendOf(stored, score, over, rankedMs) : score.at(stored, rankedMs);
      if (!(rank > 0 && rank <= afterRank && rank >= (best.cutoff?.rank ?? 0))) return;
      const entity = viewer.at(stored.slot, stored.row, atMs);
      if (!entity) return;
      const reportedMs = Math.max(atMs, entity.timeMs);
      const found: Ranked = { entity: entity.id, score: score.at(entity, reportedMs), rank, rankedMs };
      if (found.score <= 0 || found.score < min || (rank === afterRank && found.entity <= afterEntity)) return;
      if (over) found.trend = trendOf(entity, score, over, reportedMs);
      best.offer(found);
      if (!over && best.cutoff)
        wanted.floor = Math.max(wanted.floor, rankFloor(best.cutoff.rank, rankedMs, score.ratePerMs));
    };

    // An attribute that was set for a time ends with no event. Until its timer has run, a ranking has the old group.
    const mayHaveMoved = (stored: Entity): boolean =>
      groupBy !== undefined && stored.dueMs < atMs && population.logic.attributes.hasSettings(stored);
    for (const slot of population.slots) {
      if (groupBy === undefined || slot.settings.byteLength === 0) continue;
      slot.timers.scan(atMs, (row) => {
        const stored = viewer.stored(slot, row);
        if (stored && mayHaveMoved(stored) && slot.groupOf(stored, groupBy, atMs) === group) consider(stored);
        return slot.dueMsOf(row);
      });
    }

    const position = scores.indexOf(score);
    const bounded = population.slots.map((slot) => ({ slot, bound: slot.rankings[position].bound(group) }));
    for (const { slot, bound } of bounded.filter((each) => each.bound > -Infinity).sort((a, b) => b.bound - a.bound)) {
      if (bound < wanted.floor) break;
      const visit = (row: number): number => {
        const stored = viewer.stored(slot, row);
        if (!stored) return -Infinity;
        const key = rankKey(stored.get(score.cell), stored.timeMs, score.ratePerMs);
        if (key >= wanted.floor && !mayHaveMoved(stored)) consider(stored);
        return key;
      };
      slot.rankings[position].scan(wanted, visit, group);
    }
    return best.items();
  },

  merge(partials, args) {
    const { items, next } = pageOf(partials.flat(), args, byRank, (last) => [last.entity, last.rank, last.rankedMs]);
    return { top: items.map(({ rank, rankedMs, ...shown }) => shown), next };
  },
};

/** A score times its lambda estimates the rate of events, so a steady entity has a trend near 1. */
function trendOf(entity: Entity, score: Score, over: Score, atMs: number): number {
  const trend = (score.at(entity, atMs) * score.ratePerMs) / (over.at(entity, atMs) * over.ratePerMs);
  return entity.get(score.cell) > 0 && Number.isFinite(trend) ? trend : 0;
}

/** Returns the attribute that they go by. */
export function requireGroups(score: Score): string {
  if (score.groupBy !== undefined) return score.groupBy;
  throw new InputError("not_grouped", `The score "${score.name}" has no groups. Give it a groupBy in the model.`);
}
