import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Problem } from "@ebbline/client";
import { InputError } from "@ebbline/engine/shard";
import type { FastifyReply } from "fastify";
import { ServiceError, type ServiceErrorCode } from "../service-error.ts";

export const PROBLEM_TYPE = "application/problem+json";

const SERVICE_STATUSES: Record<ServiceErrorCode, number> = {
  cursor_expired: 410,
  overloaded: 429,
  disk_failed: 503,
  unavailable: 503,
  memory_full: 507,
  disk_full: 507,
};

/** Any other fault of the caller's is a 400. */
const INPUT_STATUSES: Record<string, number> = {
  unauthorized: 401,
  foreign_host: 403,
  foreign_origin: 403,
  not_found: 404,
  unknown_cause: 404,
  unknown_entity: 404,
  unknown_event: 404,
  unknown_flag: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  history_discarded: 409,
  bad_stored_row: 409,
  import_out_of_order: 409,
  learning_interrupted: 409,
  too_large: 413,
  too_many_entities: 413,
  unsupported_media_type: 415,
  idempotency_key_reused: 422,
  headers_too_large: 431,
};

/** The refusals that Fastify and Node make before a route is reached, by their own codes. */
const EARLY_REFUSALS: Record<string, [code: string, detail: string]> = {
  FST_ERR_BAD_URL: ["bad_url", "The path is not percent-encoded UTF-8. Escape each id with encodeURIComponent."],
  FST_ERR_CTP_INVALID_MEDIA_TYPE: ["unsupported_media_type", "The Content-Type header is not a media type."],
  HPE_HEADER_OVERFLOW: ["headers_too_large", "The URL and the headers are too long together."],
  ERR_HTTP_REQUEST_TIMEOUT: ["request_timeout", "The request took too long to arrive. Send it in smaller parts."],
};

function problem(status: number, code: string, detail: string, details?: object): Problem {
  return { ...details, title: STATUS_CODES[status] ?? "Error", status, code, detail };
}

/** What the caller is told of an error. Of one that was not foreseen, nothing: that goes to the log. */
function problemOf(error: unknown): Problem {
  if (error instanceof InputError) {
    return problem(INPUT_STATUSES[error.code] ?? 400, error.code, error.message, error.details);
  }
  if (error instanceof ServiceError) return problem(SERVICE_STATUSES[error.code], error.code, error.message);
  const {
    code = "",
    statusCode = 500,
    message = "",
  } = error as { code?: string; statusCode?: number; message?: string };
  if (code in EARLY_REFUSALS) return problemOf(new InputError(...EARLY_REFUSALS[code]));
  if (statusCode >= 400 && statusCode < 500) return problem(statusCode, "bad_request", message);
  return problem(500, "internal", "The service met a fault of its own. Its log has the details.");
}

export function sendProblem(reply: FastifyReply, error: unknown): Problem {
  const body = problemOf(error);
  if (body.status === 401) reply.header("www-authenticate", "Bearer");
  if (error instanceof ServiceError && (error.retryAfterMs !== undefined || body.status === 429)) {
    reply.header("retry-after", Math.max(1, Math.ceil((error.retryAfterMs ?? 0) / 1000)));
  }
  reply.code(body.status).type(PROBLEM_TYPE).send(JSON.stringify(body));
  return body;
}

/** For bytes that never became a request, where there is only a socket to answer on. */
export function refuseConnection(error: { code?: string }, socket: Duplex): void {
  if (error.code === "ECONNRESET" || !socket.writable) {
    socket.destroy();
    return;
  }
  const refusal = EARLY_REFUSALS[error.code ?? ""] ?? ["bad_request", "This is not a well-formed HTTP/1.1 request."];
  const body = problemOf(new InputError(...refusal));
  const text = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${body.status} ${body.title}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(text)}`,
    "Connection: close",
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${text}`, () => socket.destroy());
}
