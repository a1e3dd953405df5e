import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ServiceError } from "../service-error.ts";

export function unavailable(message: string, cause?: unknown): ServiceError {
  return new ServiceError("unavailable", message, { retryAfterMs: 1_000, cause });
}

export function isUnavailable(error: unknown): error is ServiceError {
  return error instanceof ServiceError && error.code === "unavailable";
}

/**
 * A span of time that waits belong to. Work that depends on the broker or on another machine has no deadline of its
 * own: it goes on until it is done or its lifetime ends.
 */
export class Lifetime {
  readonly #abort = new AbortController();
  readonly signal = this.#abort.signal;
  /** A signal's own listeners are a list, which is too slow with one for each call. */
  readonly #waiting = new Set<(reason: Error) => void>();
  readonly ended = new Promise<Error>((resolve) => this.#waiting.add(resolve));

  constructor() {
    setMaxListeners(0, this.signal);
  }

  get isOver(): boolean {
    return this.signal.aborted;
  }

  end(reason: Error): void {
    this.#abort.abort(reason);
    for (const reject of this.#waiting) reject(this.signal.reason);
    this.#waiting.clear();
  }

  /** Settles as `work` does, unless the lifetime ends first. */
  race<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.isOver) reject(this.signal.reason);
      else this.#waiting.add(reject);
      work.then(resolve, reject).then(() => this.#waiting.delete(reject));
    });
  }

  async sleep(delayMs: number): Promise<void> {
    await sleep(delayMs, undefined, { signal: this.signal }).catch(() => this.signal.throwIfAborted());
  }

  /** Runs work in the background. Its failure ends the lifetime. */
  run(work: Promise<unknown>): void {
    work.catch((error) => this.end(error));
  }
}
