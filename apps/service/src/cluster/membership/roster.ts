/** How long after sending a renewal its machine may answer. */
export const LEASE_MS = 4_000;
/** The most that one renewal advances the roster's time. It covers a step from one broker's clock to another's. */
const MOST_STEP_MS = 1_000;

/** A division of the slots: the first member holds the first share, and so on. */
export interface Term {
  /** Later terms sort after earlier ones, and the latest is the one in force. */
  epoch: string;
  members: string[];
}

export interface Lease {
  node: string;
  /** The latest term that the machine knows of. To propose one is just to say so here. */
  latest?: Term;
  /** The epoch whose reads it may be answering. It will never again answer for an earlier one. */
  serves?: string;
  isLeaving: boolean;
}

export function epochAt(timeMs: number, node: string): string {
  return `${Math.floor(timeMs).toString(36).padStart(9, "0")}-${node}`;
}

export function timeOfEpoch(epoch: string): number {
  return Number.parseInt(epoch.slice(0, 9), 36);
}

/**
 * Who is alive and which term is in force, as a fold of the renewals in the broker's order. Its time passes only while
 * renewals get through, so an outage of the broker expires nobody.
 */
export class Roster {
  term?: Term;
  readonly #leases = new Map<string, Lease & { renewedMs: number }>();
  #timeMs = 0;
  #brokerMs = Infinity;

  note(lease: Lease, brokerMs: number): void {
    this.#timeMs += Math.min(Math.max(brokerMs - this.#brokerMs, 0), MOST_STEP_MS);
    this.#brokerMs = brokerMs;
    this.#leases.set(lease.node, { ...lease, renewedMs: this.#timeMs });
    if (lease.latest && lease.latest.epoch > (this.term?.epoch ?? "")) this.term = lease.latest;
    for (const { node, renewedMs } of this.#leases.values()) {
      if (this.#timeMs - renewedMs > LEASE_MS + MOST_STEP_MS) this.#leases.delete(node);
    }
  }

  isAlive(node: string): boolean {
    return this.#leases.has(node);
  }

  /** Those who should hold the slots, in order. */
  get candidates(): string[] {
    return [...this.#leases.values()].flatMap(({ node, isLeaving }) => (isLeaving ? [] : [node])).sort();
  }

  /** Whether the term has the right members, and no machine can still be answering for an earlier one. */
  get isSettled(): boolean {
    const { term } = this;
    if (!term || term.members.join() !== this.candidates.join()) return false;
    return [...this.#leases.values()].every(({ serves }) => serves === undefined || serves >= term.epoch);
  }
}
