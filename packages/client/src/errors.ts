import type { Problem } from "./wire/problem.ts";

/** The service answered, and refused. */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  readonly status: number;
  /** Stable, for programs: `bad_event`, `unknown_entity`, `overloaded`. */
  readonly code: string;
  /** The whole reply, with members such as `row`, `field` and `value`. */
  readonly problem: Problem;
  /** How long the service asked to be left alone. */
  readonly retryAfterMs?: number;

  constructor(problem: Problem, retryAfterMs?: number) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }
}

/** No whole answer came. A write may or may not have been stored: send it again with `idempotencyKey` to be sure. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
  readonly idempotencyKey?: string;

  constructor(origin: string, cause: unknown, idempotencyKey?: string) {
    super(`No answer from ${origin}: ${rootMessage(cause)}. Check that the service is running there.`, { cause });
    this.idempotencyKey = idempotencyKey;
  }
}

/** Node's fetch says only "fetch failed", and keeps the reason in `cause`. */
function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause !== undefined && rootMessage(error.cause)) || error.message;
}

/** The error that a reply stands for. One that is not the service's own, such as a proxy's, has the code `http_error`. */
export async function problemOf(response: Response): Promise<ProblemError> {
  const { status, statusText, headers } = response;
  const text = await response.text();
  const problem: Problem = headers.get("content-type")?.startsWith("application/problem+json")
    ? JSON.parse(text)
    : { title: statusText, status, code: "http_error", detail: `HTTP ${status} ${statusText}: ${text.slice(0, 200)}` };
  return new ProblemError(problem, retryAfterMs(headers.get("retry-after")));
}

/** The header holds either seconds or a date. */
export function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}
