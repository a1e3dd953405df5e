import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Transition } from "@ebbline/client";
import pRetry from "p-retry";
import type { DurableCursor, LoggedTransition, Service } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import { PostError } from "./post.ts";

const PAGE_SIZE = 256;
const LONGEST_WAIT_MS = 3_600_000;

export interface Errand {
  wants(transition: Transition): boolean;
  post(transition: Transition): Promise<void>;
  onFailure(error: Error, attempt: number): void;
  /** Transitions that were never posted have left the log. */
  onExpired(): void;
  /** The first wait before a retry. It doubles, to at most 60 times this. */
  retryMs: number;
}

/**
 * Carries the transition log to one receiver, in order, for as long as it holds the cursor. The cursor moves only past
 * what was accepted, so a crash repeats a post and never loses one.
 */
export class Courier {
  readonly #service: Service;
  readonly #cursor: DurableCursor;
  readonly #errand: Errand;
  readonly #signal: AbortSignal;
  #after: string | undefined;
  #unposted: LoggedTransition[] = [];
  /** How many erasures there had been when those were read. */
  #erasures = 0;
  #saved: Promise<void> = Promise.resolve();

  constructor(service: Service, cursor: DurableCursor, errand: Errand, stop: AbortSignal) {
    this.#service = service;
    this.#cursor = cursor;
    this.#errand = errand;
    this.#signal = AbortSignal.any([stop, cursor.lost]);
    this.#after = cursor.start;
  }

  /** Resolves once it is stopped or the cursor is lost, with its place stored. */
  async run(): Promise<void> {
    const { retryMs } = this.#errand;
    const signal = this.#signal;
    try {
      while (!signal.aborted) {
        await pRetry(() => this.#step(), {
          retries: Number.POSITIVE_INFINITY,
          minTimeout: retryMs,
          maxTimeout: 60 * retryMs,
          randomize: true,
          signal,
          onFailedAttempt: ({ error, attemptNumber }) => this.#recover(error, attemptNumber),
        });
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await this.#saved;
    }
  }

  async #step(): Promise<void> {
    // A slow receiver takes minutes over a page, and what is erased meanwhile must not be posted.
    if (this.#erasures !== this.#service.metrics().erasuresTotal) this.#unposted = [];
    const entry = this.#unposted.shift() ?? (await this.#readOn());
    if (!entry) return;
    await this.#errand.post(entry.transition);
    this.#moveTo(entry.cursor);
  }

  /** Reads a page, and returns the first entry of it that is to be posted. */
  async #readOn(): Promise<LoggedTransition | undefined> {
    // Pages may come from memory, and passing over a long run of them must not hold up requests.
    await nextTurn();
    this.#erasures = this.#service.metrics().erasuresTotal;
    const { entries, next } = await this.#service.transitions({ after: this.#after, limit: PAGE_SIZE });
    // A page that comes after the cursor is lost may lack what the outbox keeps for it, which only a claim opens.
    this.#signal.throwIfAborted();
    this.#unposted = entries.filter(({ silent, transition }) => !silent && this.#errand.wants(transition));
    if (this.#unposted.length === 0 && next !== this.#after) this.#moveTo(next);
    if (entries.length === 0) await this.#service.waitForTransitions(next, this.#signal);
    return this.#unposted.shift();
  }

  #moveTo(cursor: string): void {
    this.#after = cursor;
    // A save that fails costs only repeats after a restart, and the next one makes up for it.
    this.#saved = this.#cursor.save(cursor).catch(() => {});
  }

  async #recover(error: Error, attempt: number): Promise<void> {
    this.#signal.throwIfAborted();
    // Read afresh, so that what is erased while the receiver is down is never posted.
    this.#unposted = [];
    if (error instanceof ServiceError && error.code === "cursor_expired") {
      this.#after = undefined;
      this.#errand.onExpired();
      return;
    }
    this.#errand.onFailure(error, attempt);
    const waitMs = error instanceof PostError && error.retryAfterMs;
    if (waitMs) await sleep(Math.min(waitMs, LONGEST_WAIT_MS), undefined, { signal: this.#signal });
  }
}
