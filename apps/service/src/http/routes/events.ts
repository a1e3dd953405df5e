import { ImportProgress, ImportQuery, IngestQuery, IngestResult } from "@ebbline/client/wire";
import { BODY_CONTENT_TYPES } from "../../decode/media-type.ts";
import type { IngestRequest } from "../../service.ts";
import { HTTP_LIMITS } from "../limits.ts";
import { type Call, type Route, route } from "../route.ts";

const ROWS = { accepts: BODY_CONTENT_TYPES, maxBodyBytes: HTTP_LIMITS.eventBodyBytes };

/** The body goes on as it came: a worker inflates and decodes it. */
function ingestOf({ bytes, request: { headers }, query: { source, silent } }: Call<IngestQuery>): IngestRequest {
  return {
    body: bytes,
    contentType: headers["content-type"],
    contentEncoding: headers["content-encoding"],
    source,
    silent,
  };
}

export const eventRoutes: Route[] = [
  route({
    name: "send",
    method: "POST",
    path: "/v1/events",
    summary: "Store events, all or nothing",
    query: IngestQuery,
    ...ROWS,
    keyed: true,
    reply: IngestResult,
    handle: (call, { service }) =>
      service.ingest({
        ...ingestOf(call),
        idempotencyKey: call.idempotencyKey,
        returnEntities: call.query.return === "entities",
      }),
  }),
  route({
    name: "importPart",
    method: "POST",
    path: "/v1/imports/:id",
    summary: "Store the next part of an import, once however late it is repeated",
    query: ImportQuery,
    ...ROWS,
    reply: IngestResult,
    handle: (call, { service }) =>
      service.ingest({ ...ingestOf(call), import: { id: call.id, part: call.query.part, note: call.query.note } }),
  }),
  route({
    name: "importProgress",
    method: "GET",
    path: "/v1/imports/:id",
    summary: "Read how far an import has come",
    reply: ImportProgress,
    handle: ({ id }, { service }) => service.importProgress(id),
  }),
];
