import pDefer, { type DeferredPromise } from "p-defer";
import type { Peers, Remote } from "./peers.ts";

/**
 * Named locks, each kept by the member that its name hashes to. None needs a time limit: if a holder or a keeper
 * dies the term ends, and its locks with it.
 */
export class Locks {
  readonly #peers: Peers;
  /** By name, then by claim, in order of arrival. The first claim holds the lock. */
  readonly #queues = new Map<string, Map<string, DeferredPromise<void>>>();
  readonly #acquire: Remote<(name: string, claim: string) => Promise<void>>;
  readonly #release: Remote<(name: string, claim: string) => void>;
  #claims = 0;

  constructor(peers: Peers) {
    this.#peers = peers;
    this.#acquire = peers.define("acquire", (name: string, claim: string) => this.#enqueue(name, claim));
    this.#release = peers.define("release", (name: string, claim: string) => this.#dequeue(name, claim));
  }

  /** Takes the locks in the order given, which must be the same for all who take several. */
  async holding<Result>([name, ...rest]: string[], work: () => Promise<Result>): Promise<Result> {
    if (name === undefined) return work();
    const keeper = this.#peers.ownerOf(name);
    const claim = `${this.#peers.self}.${this.#claims++}`;
    await this.#acquire(keeper, name, claim);
    try {
      return await this.holding(rest, work);
    } finally {
      this.#peers.life.run(this.#release(keeper, name, claim));
    }
  }

  /** Takes a lock for the rest of the term. This member may ask again, and still has it. */
  keep(name: string): Promise<void> {
    return this.#acquire(this.#peers.ownerOf(name), name, String(this.#peers.self));
  }

  #enqueue(name: string, claim: string): Promise<void> {
    const queue = this.#queues.get(name) ?? new Map<string, DeferredPromise<void>>();
    const turn = queue.get(claim) ?? pDefer<void>();
    this.#queues.set(name, queue.set(claim, turn));
    if (queue.size === 1) turn.resolve();
    return this.#peers.life.race(turn.promise);
  }

  #dequeue(name: string, claim: string): void {
    const queue = this.#queues.get(name);
    queue?.delete(claim);
    if (queue?.size === 0) this.#queues.delete(name);
    queue?.values().next().value?.resolve();
  }
}
