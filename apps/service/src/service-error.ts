export type ServiceErrorCode =
  /** Too much is waiting already. */
  | "overloaded"
  /** The state has reached `--max-memory`, and the write needs more. */
  | "memory_full"
  | "disk_full"
  /** A write or a sync failed for another reason. */
  | "disk_failed"
  /** Transitions after the cursor have been dropped. */
  | "cursor_expired"
  /** The service is closing, a shard has no owner for now, or the wall clock is wrong. */
  | "unavailable";

/** A refusal that is no fault of the request. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";
  readonly code: ServiceErrorCode;
  /** Set when the same call may well succeed after this long. */
  readonly retryAfterMs?: number;

  constructor(code: ServiceErrorCode, message: string, options: { retryAfterMs?: number; cause?: unknown } = {}) {
    super(message, options);
    this.code = code;
    this.retryAfterMs = options.retryAfterMs;
  }
}
