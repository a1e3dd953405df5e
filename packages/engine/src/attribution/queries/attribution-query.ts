import type { Value } from "../../model/model.ts";
import type { Query } from "../../queries/query.ts";
import type { Attribution, StoredEvents } from "../attribution.ts";
import type { EventKey } from "../ref.ts";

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

/** The entities to route by. Someone must answer even for an empty list. */
export function routedTo(entities: readonly string[] | null | undefined): readonly string[] | undefined {
  return entities?.length ? entities : undefined;
}
