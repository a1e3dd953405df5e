import { ImportProgress, ImportQuery, IngestQuery, IngestResult } from "@ebbline/client/wire";
import { BODY_CONTENT_TYPES } from "../../decode/media-type.ts";
import type { IngestRequest } from "../../service.ts";
import { HTTP_LIMITS } from "../limits.ts";
import { type Call, type Route, route } from "../route.ts";

const ROWS = { accepts: BODY_CONTENT_TYPES, maxBodyBytes: HTTP_LIMITS.eventBodyBytes };

const [OPEN_OBJECT, OPEN_LIST] = Buffer.from("{[");

/** `curl -d` calls everything a form, and some senders name no type. JSON from them is still JSON. */
function contentTypeOf(declared: string | undefined, [first]: Uint8Array): string | undefined {
  const isUnsaid = declared === undefined || declared === "application/x-www-form-urlencoded";
  return isUnsaid && (first === OPEN_OBJECT || first === OPEN_LIST) ? "application/json" : declared;
}

/** The body goes on as it came: a worker inflates and decodes it. */
function ingestOf({ bytes, request: { headers }, query: { source, silent } }: Call<IngestQuery>): IngestRequest {
  return {
    body: bytes,
    givesBody: true,
    contentType: contentTypeOf(headers["content-type"], bytes),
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
