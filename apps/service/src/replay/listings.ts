import { compareText, entityIds, queries, type Shard, Transitions } from "@ebbline/engine/shard";
import { entityCsvLine } from "../present/entity-csv.ts";
import type { Page } from "./merge-pages.ts";

const PAGE_LINES = 2000;

/** A shard's entities as CSV, in order of id. */
export function* entityPages(shard: Shard): Generator<Page> {
  const ids = entityIds(shard).sort(compareText);
  for (let from = 0; from < ids.length; from += PAGE_LINES) {
    const keys = ids.slice(from, from + PAGE_LINES);
    const states = queries.entities.partial(shard, { entities: keys }, shard.clockMs);
    yield { keys, lines: states.map(([, state]) => entityCsvLine(shard.model, state)) };
  }
}

/** A shard's transitions as JSON, in order of time and then of entity. */
export function* transitionPages(bytes: Uint8Array | undefined): Generator<Page> {
  const transitions = new Transitions(bytes ?? []);
  const order = transitions.inTimeOrder();
  for (let from = 0; from < order.length; from += PAGE_LINES) {
    const page = Array.from(order.subarray(from, from + PAGE_LINES), (position) => transitions.at(position));
    yield { keys: page.map(({ time, entity }) => time + entity), lines: page.map((each) => JSON.stringify(each)) };
  }
}
