import type { FlagPage } from "../answers.ts";
import type { Shard } from "../commands/shard.ts";
import { compareText } from "../compare-text.ts";
import type { Entity } from "../entities/entity.ts";
import { endOf, instantOf } from "./instant.ts";
import { named } from "./named.ts";
import { Best, type PageArgs, pageOf, positionAfter } from "./paging.ts";
import type { Query } from "./query.ts";

export interface FlagArgs extends PageArgs {
  name: string;
}

export interface Raised {
  entity: string;
  sinceMs: number;
  until: string | null;
}

const latestFirst = (a: Raised, b: Raised): number => b.sinceMs - a.sinceMs || compareText(a.entity, b.entity);

/** The entities for which a flag is raised. */
export const flag: Query<Shard, FlagArgs, { count: number; raised: Raised[] }, FlagPage> = {
  partial({ population, viewer, clockMs }, args, askedMs) {
    const { flags } = population.logic;
    const rule = named("flag", flags, args.name);
    const position = flags.indexOf(rule);
    const nowMs = Math.max(askedMs, clockMs);
    const [afterEntity, afterMs] = positionAfter(args, 1) ?? ["", Infinity];
    const best = new Best(args, latestFirst);
    const wanted = { floor: -Infinity };
    const consider = (entity: Entity): void => {
      const sinceMs = rule.sinceMs(entity);
      if (sinceMs > afterMs || sinceMs < wanted.floor) return;
      const { id } = entity;
      if ((sinceMs === afterMs && id <= afterEntity) || (sinceMs === best.cutoff?.sinceMs && id > best.cutoff.entity))
        return;
      best.offer({ entity: id, sinceMs, until: endOf(rule.untilMs(entity, nowMs)) });
      wanted.floor = best.cutoff?.sinceMs ?? -Infinity;
    };

    let count = 0;
    for (const slot of population.slots) {
      const index = slot.flags[position];
      count += index.count;
      // The index knows nothing yet of rows whose timer is due, so those are looked at one by one.
      slot.timers.scan(nowMs, (row) => {
        if (slot.dueMsOf(row) < nowMs) {
          if (rule.isRaised(viewer.stored(slot, row) as Entity)) count--;
          const entity = viewer.at(slot, row, nowMs);
          if (entity && rule.isRaised(entity)) {
            count++;
            consider(entity);
          }
        }
        return slot.dueMsOf(row);
      });
      if (index.since.max < wanted.floor) continue;
      index.since.scanHighest(wanted, (row) => {
        const entity = viewer.stored(slot, row);
        if (!entity || !rule.isRaised(entity)) return -Infinity;
        if (entity.dueMs >= nowMs) consider(entity);
        return rule.sinceMs(entity);
      });
    }
    return { count, raised: best.items() };
  },

  merge(partials, args) {
    const raised = partials.flatMap((partial) => partial.raised);
    const { items, next } = pageOf(raised, args, latestFirst, (last) => [last.entity, last.sinceMs]);
    return {
      count: partials.reduce((total, partial) => total + partial.count, 0),
      entities: items.map(({ entity, sinceMs, until }) => ({ entity, since: instantOf(sinceMs), until })),
      next,
    };
  },
};
