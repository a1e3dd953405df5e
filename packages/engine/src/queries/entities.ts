import type { EntityState, FlagState } from "../answers.ts";
import { slotOfEntity } from "../batch/hash.ts";
import { byName } from "../by-name.ts";
import type { Shard } from "../commands/shard.ts";
import type { Entity } from "../entities/entity.ts";
import { NO_ROW } from "../entities/id-table.ts";
import { holds } from "../rules/check.ts";
import type { FlagRule } from "../rules/flag-rule.ts";
import type { Logic } from "../rules/logic.ts";
import { refuseThePast } from "./forecast-time.ts";
import { endOf, instantOf } from "./instant.ts";
import type { Query } from "./query.ts";

export interface EntitiesArgs {
  entities: readonly string[];
  /** For a forecast. */
  atMs?: number;
}

/** The state of each entity named, or null for one that is unknown. */
export const entities: Query<Shard, EntitiesArgs, [position: number, state: EntityState][], (EntityState | null)[]> = {
  entities: (args) => args.entities,

  partial({ population, viewer }, args, nowMs) {
    const found: [number, EntityState][] = [];
    args.entities.forEach((id, position) => {
      const slot = population.slot(slotOfEntity(id));
      const row = slot?.ids.findText(id) ?? NO_ROW;
      const stored = slot && row !== NO_ROW ? viewer.stored(slot, row) : undefined;
      if (!stored) return;
      const changedMs = population.logic.changedMs(stored);
      if (args.atMs !== undefined) refuseThePast(args.atMs, changedMs);
      const atMs = Math.max(args.atMs ?? nowMs, stored.timeMs);
      const entity = viewer.at(stored.slot, row, Math.max(atMs, changedMs));
      if (entity) found.push([position, stateOf(population.logic, entity, id, atMs)]);
    });
    return found;
  },

  merge(partials, args) {
    const states: (EntityState | null)[] = args.entities.map(() => null);
    for (const partial of partials) for (const [position, state] of partial) states[position] = state;
    return states;
  },
};

/** An entity that the viewer has brought to a time. */
function stateOf(logic: Logic, entity: Entity, id: string, scoresAtMs: number): EntityState {
  const { nowMs } = entity;
  return {
    entity: id,
    scores: byName(logic.scores.all, (score) => score.at(entity, scoresAtMs)),
    flags: byName(logic.flags, (flag) => flagState(flag, entity)),
    desires: byName(logic.desires, (desire) => desire.stateOf(entity)),
    attrs: logic.attributes.all(entity, nowMs),
  };
}

function flagState(flag: FlagRule, entity: Entity): FlagState {
  const raised = flag.isRaised(entity);
  return {
    raised,
    since: raised ? instantOf(flag.sinceMs(entity)) : null,
    until: raised ? endOf(flag.untilMs(entity, entity.nowMs)) : null,
    conditions: flag.parts.map(({ text, check }) => ({
      condition: text,
      holds: holds(check.at(entity, entity.nowMs)),
    })),
  };
}

/** The id of every entity in a shard, in no order. */
export function entityIds({ population }: Shard): string[] {
  const all: string[] = [];
  for (const { ids } of population.slots) {
    for (let row = 0; row < ids.rowCount; row++) if (ids.has(row)) all.push(ids.textOf(row));
  }
  return all;
}
