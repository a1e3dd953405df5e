import { InputError } from "@ebbline/engine/shard";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Bodies } from "./bodies.ts";
import { checkBody, checkId, checkIdempotencyKey, checkQuery } from "./checks.ts";
import { HTTP_LIMITS } from "./limits.ts";
import { type Call, type Context, parameterOf, ReadyJson, type Route } from "./route.ts";
import { EVENT_STREAM_TYPE } from "./transition-streams.ts";

const NO_PARAMETERS = z.strictObject({});
const NO_BYTES = new Uint8Array(0);

type Handler = (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** A route as Fastify runs it: check the request, receive its body, answer, and record the time taken. */
export function handlerOf(route: Route, context: Context, bodies: Bodies): Handler {
  const parameter = parameterOf(route.path);
  const querySchema = route.query ?? NO_PARAMETERS;
  // Most reads have no query string, and share one checked result.
  const emptyQuery = Object.freeze(querySchema.safeParse({}).data);
  const { maxBodyBytes = HTTP_LIMITS.jsonBodyBytes } = route;
  const record = context.metrics.timerOf(route.name);

  function callOf(request: FastifyRequest, reply: FastifyReply): Call {
    const texts = request.query as Record<string, unknown>;
    const id = parameter ? checkId(takeId((request.params as Record<string, string>)[parameter], texts)) : "";
    const query = emptyQuery && !request.url.includes("?") ? emptyQuery : checkQuery(querySchema, texts);
    const idempotencyKey = route.keyed ? checkIdempotencyKey(request.headers["idempotency-key"]) : undefined;
    return { id, query, body: undefined, bytes: NO_BYTES, idempotencyKey, request, reply };
  }

  function answer(call: Call): unknown {
    const { raw, headers, method } = call.request;
    if (route.stream && method === "GET" && headers.accept?.includes(EVENT_STREAM_TYPE)) {
      return route.stream(call, context);
    }
    if (!route.body && !route.accepts) return route.handle(call, context);
    if (route.body && (headers["content-encoding"] ?? "identity") !== "identity") {
      throw new InputError("unsupported_media_type", "Only events may be compressed. Send this body as plain JSON.");
    }
    return bodies.receive(raw, maxBodyBytes, (bytes) =>
      route.handle({ ...call, bytes, body: route.body && checkBody(route.body, bytes) }, context),
    );
  }

  return async (request, reply) => {
    const startMs = performance.now();
    try {
      if (route.replyType) reply.type(route.replyType);
      const result = await answer(callOf(request, reply));
      if (!(result instanceof ReadyJson)) return result;
      reply.type("application/json; charset=utf-8");
      return result.toString();
    } finally {
      record(performance.now() - startMs);
    }
  };
}

/** URL parsers remove `.` and `..` from a path, so an id may also come as `?id=`, with `-` holding its place. */
function takeId(inPath: string, texts: Record<string, unknown>): string {
  const { id } = texts;
  if (inPath !== "-" || typeof id !== "string") return inPath;
  delete texts.id;
  return id;
}
