import { Deadline } from "./deadline.ts";
import { ConnectionError, ProblemError, problemOf } from "./errors.ts";
import { withRetries } from "./retry.ts";

export interface ClientOptions {
  /** Where the service is, with any path that a proxy puts in front. */
  url: string | URL;
  /** The service's `EBBLINE_TOKEN`. It travels only in the `Authorization` header. */
  token?: string;
  /** How many more times a call is tried when the service is busy or away. The default, 8, spans about 25 seconds. */
  retries?: number;
  /** How long one try may take. 60 seconds unless set. */
  timeoutMs?: number;
  /** Told of each failure that is about to be retried. */
  onRetry?(error: Error): void;
  fetch?: typeof fetch;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface WriteOptions extends CallOptions {
  /** A write with a key that the service has seen in the last 24 hours counts once. Left out, a random one. */
  idempotencyKey?: string;
}

export interface Call extends WriteOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** May hold `:id`. */
  path: string;
  id?: string;
  query?: object;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  json?: unknown;
  retries?: number;
  timeoutMs?: number;
}

/** URL parsers remove these segments from a path, however they are escaped. */
const UNSAFE_SEGMENTS = new Set(["", ".", ".."]);

/** How a call becomes a request, and its reply a value or an error. */
export class Transport {
  readonly #base: URL;
  readonly #options: ClientOptions;
  readonly timeoutMs: number;

  constructor(options: ClientOptions) {
    this.#base = new URL(options.url);
    if (!/^https?:$/.test(this.#base.protocol)) throw new TypeError("The url must start with http:// or https://.");
    if (this.#base.username || this.#base.password) throw new TypeError("The url holds a password. Use `token`.");
    if (!this.#base.pathname.endsWith("/")) this.#base.pathname += "/";
    this.#options = options;
    this.timeoutMs = options.timeoutMs ?? 60_000;
  }

  /** Makes a call, as often as it takes, and reads its JSON. */
  async call<Reply>(call: Call): Promise<Reply> {
    const request = this.prepare(call);
    const attempt = async (): Promise<Reply> => {
      const deadline = new Deadline(call.signal);
      deadline.allow(call.timeoutMs ?? this.timeoutMs);
      try {
        return (await (await request(deadline.signal)).json()) as Reply;
      } catch (error) {
        throw this.explain(error, call);
      } finally {
        deadline.end();
      }
    };
    const { retries = 8, onRetry } = this.#options;
    return withRetries(attempt, { retries: call.retries ?? retries, signal: call.signal, onRetry });
  }

  /** A call that changes something: every try carries the same key, so it counts once. */
  write<Reply>(call: Call): Promise<Reply> {
    return this.call({ method: "POST", ...call, idempotencyKey: call.idempotencyKey ?? randomKey() });
  }

  /** Encodes a call once. Each use of the result is one try, which resolves with a successful response. */
  prepare(call: Call): (signal: AbortSignal) => Promise<Response> {
    const { token, fetch: send = fetch } = this.#options;
    const url = this.#urlOf(call);
    const headers = new Headers(call.headers);
    if (token) headers.set("authorization", `Bearer ${token}`);
    if (call.idempotencyKey !== undefined) headers.set("idempotency-key", call.idempotencyKey);
    if (call.json !== undefined) headers.set("content-type", "application/json");
    const body = (call.json === undefined ? call.body : JSON.stringify(call.json)) as RequestInit["body"];
    return async (signal) => {
      const response = await send(url, { method: call.method, headers, body, signal });
      if (!response.ok) throw await problemOf(response);
      return response;
    };
  }

  /** What to throw for a try that failed. */
  explain(error: unknown, { signal, idempotencyKey }: WriteOptions): unknown {
    if (signal?.aborted) return signal.reason;
    return error instanceof ProblemError ? error : new ConnectionError(this.#base.origin, error, idempotencyKey);
  }

  #urlOf({ path, id = "-", query }: Call): URL {
    const inQuery = UNSAFE_SEGMENTS.has(id);
    const url = new URL(`.${path.replace(":id", inQuery ? "-" : encodeURIComponent(id))}`, this.#base);
    if (inQuery) url.searchParams.set("id", id);
    for (const [name, value] of Object.entries(query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, value instanceof Date ? value.toISOString() : String(value));
    }
    return url;
  }
}

/** Browsers offer `randomUUID` only to pages served over HTTPS or from this machine. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
