import { slotOfEntity } from "../batch/hash.ts";
import type { Shard } from "../commands/shard.ts";
import type { LiveEvents } from "../corrections/corrections.ts";
import { NO_ROW } from "../entities/id-table.ts";
import { named } from "../queries/named.ts";
import type { Query } from "../queries/query.ts";
import type { TrailArgs } from "./answers.ts";

/** One score of one entity as its shard has it, for its history to be held against. */
export interface Standing {
  atMs: number;
  score: number;
  /** The last command that is in it. */
  sequence: number;
  /** Under a model with event ids: the events that survive, which the history alone could only guess at. */
  live?: LiveEvents;
}

/** Null for an entity that is unknown. */
export const standing: Query<Shard, TrailArgs, Standing | null, Standing | null> = {
  entities: ({ entity }) => [entity],

  partial(shard, args, nowMs) {
    const { population, viewer } = shard;
    const score = named("score", population.logic.scores.all, args.score);
    const slot = population.slot(slotOfEntity(args.entity));
    const row = slot?.ids.findText(args.entity) ?? NO_ROW;
    const entity = slot && row !== NO_ROW ? viewer.at(slot, row, nowMs) : undefined;
    if (!entity) return null;
    return {
      atMs: nowMs,
      score: score.at(entity, nowMs),
      sequence: shard.sequenceOf(entity.slot),
      live: population.corrections?.liveEvents(entity, score),
    };
  },

  merge: (partials) => partials.find((partial) => partial !== null) ?? null,
};
