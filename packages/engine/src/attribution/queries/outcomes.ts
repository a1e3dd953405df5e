import { compareText } from "../../compare-text.ts";
import { instantOf } from "../../queries/instant.ts";
import { pageOf, pageSize, positionAfter } from "../../queries/paging.ts";
import type { OutcomePage, OutcomesArgs, OutcomeTypes } from "../answers.ts";
import type { Attribution } from "../attribution.ts";
import { compareKeys, type EventKey } from "../ref.ts";
import { type AttributionQuery, type EventPart, eventPart, fieldsOf, routedTo } from "./attribution-query.ts";
import { staleUses } from "./stale-uses.ts";

/** The outcomes that happened, a page at a time. */
export const outcomes: AttributionQuery<OutcomesArgs, EventPart[], OutcomePage> = {
  entities: ({ entities }) => routedTo(entities),
  partial({ attribution }, args, nowMs) {
    if (args.outcome !== undefined) attribution.links.of(args.outcome);
    // One more than a page tells whether another follows.
    const count = pageSize(args) + 1;
    const position = positionAfter(args, 2);
    const after = position && { entity: position[0], timeMs: position[1], arrival: position[2] };
    const members = args.entities ? attribution.membersOf(args.entities) : [undefined];
    const found = members.flatMap((member) => leading(attribution, member, args, after, count, nowMs));
    return found.sort(orderOf(args)).slice(0, count);
  },
  merge(partials, args) {
    const { items, next } = pageOf<EventPart>(partials.flat(), args, orderOf(args), (key) => [
      key.entity,
      key.timeMs,
      key.arrival,
    ]);
    return {
      outcomes: items.map((part) => ({
        entity: part.entity,
        type: part.type,
        time: instantOf(part.timeMs),
        ...fieldsOf(part),
      })),
      next,
    };
  },
};

/** The types of outcome, with how many of each are stored. */
export const outcomeTypes: AttributionQuery<object, OutcomeTypes["types"], OutcomeTypes> = {
  partial({ attribution }, _args, nowMs) {
    const { store } = attribution.outcomes;
    const stale = staleUses(attribution.outcomes, attribution.horizonMs(nowMs), (event) => [store.type(event)]);
    const named = new Set(attribution.links.names().filter((name) => name !== "*"));
    return [...new Set([...named, ...store.labels.types.names()])]
      .map((type) => ({ type, count: store.labels.types.usesOf(type) - (stale.get(type) ?? 0) }))
      .filter(({ type, count }) => count > 0 || named.has(type));
  },
  merge(partials) {
    const counts = new Map<string, number>();
    for (const { type, count } of partials.flat()) counts.set(type, (counts.get(type) ?? 0) + count);
    return { types: [...counts].map(([type, count]) => ({ type, count })).sort((a, b) => compareText(a.type, b.type)) };
  },
};

/** At least the first `count` matching outcomes past the cursor, of one entity or of all, in no order. */
function leading(
  attribution: Attribution,
  member: number | undefined,
  args: OutcomesArgs,
  after: EventKey | undefined,
  count: number,
  nowMs: number,
): EventPart[] {
  const index = attribution.outcomes;
  const { store } = index;
  const direction = args.oldestFirst ? 1 : -1;
  const horizonMs = attribution.horizonMs(nowMs);
  const part = (event: number): EventPart => eventPart(attribution, index, event);
  const isPastCursor = (event: number): boolean =>
    !after || (direction * (store.timeMs(event) - after.timeMs) || compareKeys(part(event), after, direction)) > 0;

  const found: number[] = [];
  for (const events of index.walk(member, after?.timeMs ?? -direction * Infinity, direction)) {
    for (const event of events) {
      const matches = args.outcome === undefined || store.type(event) === args.outcome;
      if (matches && store.timeMs(event) >= horizonMs && isPastCursor(event)) found.push(event);
    }
    if (found.length >= count) break;
  }
  // A busy segment holds many pages. Times alone rule most of it out, before any id is decoded.
  const lastRank = Float64Array.from(found, (event) => direction * store.timeMs(event)).sort()[count - 1] ?? Infinity;
  return found.filter((event) => direction * store.timeMs(event) <= lastRank).map(part);
}

function orderOf({ oldestFirst }: OutcomesArgs): (a: EventKey, b: EventKey) => number {
  return (a, b) => compareKeys(a, b, oldestFirst ? 1 : -1);
}
