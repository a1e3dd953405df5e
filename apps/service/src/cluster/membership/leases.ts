import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { jsonSection } from "@ebbline/engine/shard";
import type { Logger } from "../../service.ts";
import type { Broker } from "../broker/broker.ts";
import { isPassing } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";
import { BrokerClock } from "./broker-clock.ts";
import { epochAt, LEASE_MS, type Lease, Roster, type Term, timeOfEpoch } from "./roster.ts";

const RENEWAL_GAP_MS = 400;
/** While a term is changing, or a renewal has failed. */
const HURRIED_GAP_MS = 100;

/**
 * This machine's lease, and its view of the others'. A renewal counts only once it has been read back with every
 * renewal before it. So of two machines, the one whose renewal came second knows of the first: either the old owner
 * learns of the new term and stops, or the new owner learns of the old lease and waits it out.
 */
export class Leases {
  readonly node = randomBytes(6).toString("hex");
  readonly clock = new BrokerClock();
  readonly roster = new Roster();
  readonly #life: Lifetime;
  readonly #broker: Broker;
  readonly #log: Logger;
  readonly #renewed = new EventEmitter().setMaxListeners(0);
  #isLeaving = false;
  #proposal?: Term;
  /** The term that this machine has entered and not yet left. */
  #entered?: Term;
  #granted: { epoch?: string; untilMs: number } = { untilMs: 0 };
  #untilMs = 0;
  #lastRead?: number;
  #clockFault?: string;

  constructor(life: Lifetime, broker: Broker, log: Logger) {
    this.#life = life;
    this.#broker = broker;
    this.#log = log;
    life.run(this.#keepRenewing());
  }

  /** Whether renewals are getting through. */
  get isLive(): boolean {
    return performance.now() < this.#untilMs;
  }

  /** While this is true, no later term can have acknowledged a write. */
  holds({ epoch }: Term): boolean {
    return this.#granted.epoch === epoch && performance.now() < this.#granted.untilMs;
  }

  /** Resolves with the next term that is settled and has this machine in it, or with none once it has left. */
  async enter(after: Term | undefined): Promise<Term | undefined> {
    for (; ; await this.renewal()) {
      const { term, isSettled } = this.roster;
      if (!term || term === after || !isSettled || this.#proposal) continue;
      if (this.#isLeaving && !term.members.includes(this.node)) return undefined;
      if (!this.holds(term)) continue;
      this.#entered = term;
      return term;
    }
  }

  /** Promises to answer no more for the term that was entered. */
  exit(): void {
    this.#entered = undefined;
    this.#granted = { untilMs: 0 };
  }

  /** Asks for a term without this machine. */
  leave(): void {
    this.#isLeaving = true;
  }

  /** Asks for a new term, unless this one has been replaced already. */
  replace(term: Term): void {
    if (this.roster.term === term) this.#propose();
  }

  /** Resolves after the next renewal. */
  async renewal(): Promise<void> {
    await this.#life.race(once(this.#renewed, "renewed"));
  }

  async #keepRenewing(): Promise<void> {
    for (;;) {
      const isCalm = await this.#renew().catch((error) => (isPassing(error) ? false : Promise.reject(error)));
      await this.#life.sleep(HURRIED_GAP_MS);
      if (isCalm && this.#entered && !this.#isLeaving) await this.#life.sleep(RENEWAL_GAP_MS - HURRIED_GAP_MS);
    }
  }

  /** Resolves with whether all is settled. */
  async #renew(): Promise<boolean> {
    const { node, roster } = this;
    const proposal = this.#proposal;
    const latest = proposal && proposal.epoch > (roster.term?.epoch ?? "") ? proposal : roster.term;
    const serves = (this.#entered ?? (latest?.members.includes(node) ? latest : undefined))?.epoch;
    const lease: Lease = { node, latest, serves, isLeaving: this.#isLeaving };
    const sentMs = performance.now();
    const revision = await this.#broker.leases.put(node, jsonSection(lease));
    const ackedMs = performance.now();
    const brokerMs = await this.#readThrough(revision);
    if (brokerMs === undefined) return false;
    this.#noteClock(this.clock.correct(brokerMs, sentMs, ackedMs));

    this.#untilMs = sentMs + LEASE_MS;
    if (serves === roster.term?.epoch) this.#granted = { epoch: serves, untilMs: this.#untilMs };
    if (this.#proposal === proposal) this.#proposal = undefined;
    if (roster.term?.members.join() !== roster.candidates.join()) this.#propose();
    this.#renewed.emit("renewed");
    return roster.isSettled && !this.#proposal;
  }

  /** Resolves with the broker's time for the last, unless that has expired already. */
  async #readThrough(revision: number): Promise<number | undefined> {
    const { renewals } = this.#broker;
    // A broker that restarts with an empty bucket may count from the start again.
    if (this.#lastRead === undefined || revision <= this.#lastRead || !this.isLive) {
      const first = Math.min((await renewals.state(this.#life)).first_seq, revision);
      if (this.#lastRead === undefined || revision <= this.#lastRead || first > this.#lastRead)
        this.#lastRead = first - 1;
    }
    const first = this.#lastRead + 1;
    const wanted = Array.from({ length: revision + 1 - first }, (_, index) => renewals.get(this.#life, first + index));
    const read = await Promise.all(wanted);
    for (const each of read) if (each) this.roster.note(each.json(), each.time.getTime());
    this.#lastRead = revision;
    return read.at(-1)?.time.getTime();
  }

  /** An epoch starts with the time, so that it follows those of a cluster whose leases have all expired. */
  #propose(): void {
    const { term, candidates } = this.roster;
    const timeMs = Math.max(this.clock.nowMs(), term ? timeOfEpoch(term.epoch) + 1 : 0);
    this.#proposal = { epoch: epochAt(timeMs, this.node), members: candidates };
  }

  #noteClock(fault: string | undefined): void {
    if (fault && this.#untilMs === 0) throw new Error(fault);
    if (fault && !this.#clockFault) this.#log.error({}, fault);
    this.#clockFault = fault;
  }
}
