import type { GroupPage } from "../answers.ts";
import type { Shard } from "../commands/shard.ts";
import { compareText } from "../compare-text.ts";
import { named } from "./named.ts";
import { Best, type PageArgs, pageOf, positionAfter } from "./paging.ts";
import type { Query } from "./query.ts";
import { requireGroups } from "./top.ts";

export interface GroupsArgs extends PageArgs {
  score?: string;
}

type Group = GroupPage["groups"][number];

/** The groups in which a score ranks anyone. */
export const groups: Query<Shard, GroupsArgs, Group[], GroupPage> = {
  partial({ population }, args) {
    const scores = population.logic.scores.all;
    const score = named("score", scores, args.score);
    requireGroups(score);
    const rankings = population.slots.map((slot) => slot.rankings[scores.indexOf(score)]);
    const after = positionAfter(args, 0)?.[0];
    const best = new Best(args, compareText);
    const offered = new Set<string>();
    for (const ranking of rankings) {
      for (const group of ranking.groups()) {
        const inPage = (after === undefined || group > after) && (best.cutoff === undefined || group < best.cutoff);
        if (!inPage || offered.has(group)) continue;
        offered.add(group);
        best.offer(group);
      }
    }
    return best
      .items()
      .map((group) => ({ group, entities: rankings.reduce((total, each) => total + each.sizeOf(group), 0) }));
  },

  merge(partials, args) {
    const sizes = new Map<string, number>();
    for (const { group, entities } of partials.flat()) sizes.set(group, (sizes.get(group) ?? 0) + entities);
    const all = Array.from(sizes, ([group, entities]) => ({ group, entities }));
    const { items, next } = pageOf(
      all,
      args,
      (a, b) => compareText(a.group, b.group),
      (last) => [last.group],
    );
    return { groups: items, next };
  },
};
