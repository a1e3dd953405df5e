import { InputError } from "../../errors.ts";
import type { Value } from "../../model/model.ts";
import type { Query } from "../../queries/query.ts";
import type { Attribution, StoredEvents } from "../attribution.ts";
import type { EventKey } from "../ref.ts";

const MOST_LISTED = 10_000;

/** A query that needs nothing of a shard but its attribution. */
export type AttributionQuery<Args, Partial, Answer> = Query<
  { readonly attribution: Attribution },
  Args,
  Partial,
  Answer
>;

/** A stored event, as it travels from a shard. */
export interface EventPart extends EventKey {
  type: string;
  /** As JSON. */
  fields?: string;
}

export function eventPart(attribution: Attribution, { store }: StoredEvents, event: number): EventPart {
  return {
    entity: attribution.idOf(store.entity(event)),
    timeMs: store.timeMs(event),
    arrival: store.arrival(event),
    type: store.type(event),
    fields: store.payload(event),
  };
}

/** To spread into an answer. */
export function fieldsOf({ fields }: EventPart): { fields?: Record<string, Value> } {
  return fields === undefined ? {} : { fields: JSON.parse(fields) };
}

export function checkedCount(k: number): number {
  if (Number.isInteger(k) && k >= 1 && k <= MOST_LISTED) return k;
  throw new InputError("bad_query", `k is ${k}. Give a whole number from 1 to ${MOST_LISTED}.`, { k });
}

/** The entities to route by. Someone must answer even for an empty list. */
export function routedTo(entities: readonly string[] | null | undefined): readonly string[] | undefined {
  return entities?.length ? entities : undefined;
}
