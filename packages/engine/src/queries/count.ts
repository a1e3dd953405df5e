import type { Shard } from "../commands/shard.ts";
import type { Query } from "./query.ts";

/** How many entities are in memory. That includes any that have faded and whose timer has not run yet. */
export const count: Query<Shard, object, number, number> = {
  partial: (shard) => shard.entityCount(),
  merge: (partials) => partials.reduce((total, each) => total + each, 0),
};
