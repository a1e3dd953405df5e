import { attributionQueries } from "../attribution/index.ts";
import type { Shard } from "../commands/shard.ts";
import { learnStep } from "../learning/index.ts";
import { standing } from "../trail/standing.ts";
import { count } from "./count.ts";
import { entities } from "./entities.ts";
import { flag } from "./flag.ts";
import { groups } from "./groups.ts";
import type { Query } from "./query.ts";
import { search } from "./search.ts";
import { top } from "./top.ts";

/** Every question, by the name under which it crosses threads and machines. */
export const queries = { count, entities, flag, groups, learnStep, search, standing, top, ...attributionQueries };

export type QueryName = keyof typeof queries;
export type QueryArgs<Name extends QueryName> = Parameters<(typeof queries)[Name]["partial"]>[1];
export type QueryAnswer<Name extends QueryName> = ReturnType<(typeof queries)[Name]["merge"]>;

/** A query for a host that only carries its partials from shards to `merge`, and need not know their shape. */
export function queryNamed<Name extends QueryName>(
  name: Name,
): Query<Shard, QueryArgs<Name>, unknown, QueryAnswer<Name>> {
  return queries[name] as Query<Shard, QueryArgs<Name>, unknown, QueryAnswer<Name>>;
}
