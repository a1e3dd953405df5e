import {
  AttrsRequest,
  EntityPage,
  EntityQuery,
  EntityState,
  Found,
  Lookup,
  LookupRequest,
  ResetRequest,
  SearchQuery,
} from "@ebbline/client/wire";
import { durationMs } from "@ebbline/core";
import { InputError } from "@ebbline/engine/shard";
import { badRequest } from "../checks.ts";
import { HTTP_LIMITS } from "../limits.ts";
import { ReadyJson, type Route, route } from "../route.ts";
import { forecastMs } from "../times.ts";

const LONGEST_SETTING = "36500d";

export function unknownEntity(entity: string): InputError {
  const message = `No entity is called ${JSON.stringify(entity)}. It has had no event, or has faded or been erased.`;
  return new InputError("unknown_entity", message, { entity });
}

function settingMs(duration: string): number {
  try {
    const ms = durationMs(duration);
    if (ms > 0 && ms <= durationMs(LONGEST_SETTING)) return ms;
  } catch {}
  throw badRequest("key", "for", `must be a duration from 1ms to ${LONGEST_SETTING}, such as 15m or 2h.`, duration);
}

export const entityRoutes: Route[] = [
  route({
    name: "entity",
    method: "GET",
    path: "/v1/entities/:id",
    summary: "Read an entity's scores, flags, desires and attributes",
    query: EntityQuery,
    reply: EntityState,
    async handle({ id, query }, { service }) {
      const atMs = query.at === undefined ? undefined : await forecastMs(query.at, service);
      if (atMs === undefined) {
        const json = await service.entityAsJson(id);
        if (json === null) throw unknownEntity(id);
        return new ReadyJson(json);
      }
      const [state] = await service.query("entities", { entities: [id], atMs });
      if (!state) throw unknownEntity(id);
      return state;
    },
  }),
  route({
    name: "lookup",
    method: "POST",
    path: "/v1/entities/lookup",
    summary: "Read many entities",
    body: LookupRequest,
    reply: Lookup,
    handle: async ({ body: { entities, at } }, { service }) => ({
      entities: await service.query("entities", { entities, atMs: await forecastMs(at, service) }),
    }),
  }),
  route({
    name: "search",
    method: "GET",
    path: "/v1/entities",
    summary: "List or search ids",
    query: SearchQuery,
    reply: EntityPage,
    handle: ({ query }, { service }) => service.query("search", query),
  }),
  route({
    name: "setAttrs",
    method: "PATCH",
    path: "/v1/entities/:id",
    summary: "Set attributes, for a time or for good",
    body: AttrsRequest,
    maxBodyBytes: HTTP_LIMITS.attrsBodyBytes,
    keyed: true,
    reply: Found,
    handle({ id, body, idempotencyKey }, { service }) {
      const forMs = body.for === undefined ? undefined : settingMs(body.for);
      return service.command({ kind: "setAttrs", entity: id, attrs: body.attrs, forMs }, idempotencyKey);
    },
  }),
  route({
    name: "reset",
    method: "POST",
    path: "/v1/entities/:id/reset",
    summary: "Zero a score or desire, or all of them",
    body: ResetRequest,
    keyed: true,
    reply: Found,
    async handle({ id, body, idempotencyKey }, { service }) {
      const [name, another] = new Set([body.name, body.score, body.desire].filter((each) => each !== undefined));
      if (another !== undefined) throw new InputError("bad_body", "Name one score or desire, or none for them all.");
      const result = await service.command({ kind: "reset", entity: id, name }, idempotencyKey);
      if (result.found === 0) throw unknownEntity(id);
      return result;
    },
  }),
  route({
    name: "erase",
    method: "DELETE",
    path: "/v1/entities/:id",
    summary: "Erase an entity with its events, attributes and transitions",
    keyed: true,
    reply: Found,
    // Never a 404: an entity that has faded from the answers may still have history to erase.
    handle: ({ id, idempotencyKey }, { service }) => service.command({ kind: "delete", entity: id }, idempotencyKey),
  }),
];
