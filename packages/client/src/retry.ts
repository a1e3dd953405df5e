import pRetry from "p-retry";
import { ConnectionError, ProblemError } from "./errors.ts";

const PASSING_STATUSES = new Set([408, 429, 502, 503, 504]);
/** A longer `Retry-After` is left to the caller, who finds it on the error. */
const LONGEST_WAIT_MS = 300_000;

/** Whether the same call may succeed later. */
function isPassing(error: unknown): boolean {
  if (error instanceof ConnectionError) return true;
  if (!(error instanceof ProblemError)) return false;
  return PASSING_STATUSES.has(error.status) && (error.retryAfterMs ?? 0) <= LONGEST_WAIT_MS;
}

export interface RetryOptions {
  retries: number;
  signal?: AbortSignal;
  onRetry?(error: Error): void;
}

/** Repeats an attempt whose failure may pass, after its `Retry-After` and a back-off that grows from 0.1 to 5 s. */
export function withRetries<T>(attempt: () => Promise<T>, { retries, signal, onRetry }: RetryOptions): Promise<T> {
  return pRetry(attempt, {
    retries,
    signal,
    minTimeout: 100,
    maxTimeout: 5000,
    randomize: true,
    async shouldRetry({ error }) {
      if (!isPassing(error)) return false;
      onRetry?.(error);
      if (error instanceof ProblemError && error.retryAfterMs) await pause(error.retryAfterMs, signal);
      return true;
    },
  });
}

/** Resolves after the time, or as soon as `signal` aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", end);
  });
}
