import { setTimeout as sleep } from "node:timers/promises";
import type { Transition } from "@ebbline/client";
import { Counter, type Registry } from "prom-client";
import type { Webhook } from "standardwebhooks";
import type { Logger, Service } from "../service.ts";
import { Courier, type Errand } from "./courier.ts";
import { post } from "./post.ts";
import { type Receiver, wants } from "./receivers.ts";

/** How long a post that is under way at shutdown may still take. One that is cut off is repeated after the restart. */
const GRACE_MS = 2000;

export interface WebhookOptions {
  receivers: readonly Receiver[];
  signer?: Webhook;
  log: Logger;
  registry: Registry;
  timeoutMs?: number;
  retryMs?: number;
}

/**
 * Posts transitions to every receiver. Each has its own cursor and loop, so none waits for another or holds up a write.
 * In a cluster every node runs this, and only the one that holds a receiver's cursor posts to it.
 */
export class Webhooks {
  readonly #service: Service;
  readonly #options: WebhookOptions;
  readonly #stop = new AbortController();
  readonly #running = new Set<Promise<void>>();
  readonly #posting = new Set<AbortController>();
  readonly #posts: Counter;

  constructor(service: Service, options: WebhookOptions) {
    this.#service = service;
    this.#options = options;
    this.#posts = new Counter({
      name: "ebbline_webhook_posts_total",
      help: "Attempts to post a transition, by the webhook's number.",
      labelNames: ["webhook", "result"],
      registers: [options.registry],
    });
    for (const receiver of options.receivers) void this.#serve(receiver);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    const cutOff = setTimeout(() => {
      for (const attempt of this.#posting) attempt.abort();
    }, GRACE_MS);
    await Promise.allSettled(this.#running);
    clearTimeout(cutOff);
  }

  async #serve(receiver: Receiver): Promise<void> {
    const { signal } = this.#stop;
    const errand = this.#errandFor(receiver);
    while (!signal.aborted) {
      try {
        const cursor = await this.#service.claimCursor(receiver.key, this.#secretOf(receiver));
        const running = new Courier(this.#service, cursor, errand, signal).run();
        this.#running.add(running);
        await running.finally(() => this.#running.delete(running));
      } catch (error) {
        if (!signal.aborted)
          this.#options.log.error({ webhook: receiver.number, err: error }, "A webhook starts afresh.");
      }
      await sleep(errand.retryMs, undefined, { ref: false });
    }
  }

  /** Known only to whoever may post to it: a signature of its URL, or for Slack the URL, which is its password. */
  #secretOf({ url }: Receiver): string {
    return this.#options.signer?.sign("outbox", new Date(0), url.href) ?? url.href;
  }

  #errandFor(receiver: Receiver): Errand {
    const { log, retryMs = 1000 } = this.#options;
    const webhook = receiver.number;
    for (const result of ["delivered", "failed"]) this.#posts.inc({ webhook, result }, 0);
    return {
      retryMs,
      wants: (transition) => wants(receiver, transition),
      post: (transition) => this.#post(receiver, transition),
      onFailure: ({ message: reason }, attempt) => {
        this.#posts.inc({ webhook, result: "failed" });
        log.warn({ webhook, attempt, reason }, "A webhook failed, and will be tried again.");
      },
      onExpired: () =>
        log.error({ webhook }, "Transitions expired before a webhook took them. It goes on from the oldest."),
    };
  }

  async #post(receiver: Receiver, transition: Transition): Promise<void> {
    const { signer, timeoutMs = 15_000 } = this.#options;
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), timeoutMs);
    this.#posting.add(attempt);
    try {
      await post(receiver, transition, signer, attempt.signal);
      this.#posts.inc({ webhook: receiver.number, result: "delivered" });
    } finally {
      clearTimeout(timer);
      this.#posting.delete(attempt);
    }
  }
}
