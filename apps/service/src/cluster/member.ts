import type { Node } from "../lifecycle/node.ts";
import { Lifetime, unavailable } from "./lifetime.ts";
import type { Term } from "./membership/roster.ts";
import { type Machine, type MemberNode, openMemberNode } from "./open-member-node.ts";

const WATCH_GAP_MS = 250;
/** Longer than the broker takes to elect a leader, so that a write rides one out. */
const MOST_STALL_MS = 12_000;
const MOST_DRAIN_MS = 2_000;
const NO_LEASE = "This node cannot renew its lease with the broker.";

export type Use<Result> = (opened: MemberNode) => Promise<Result>;

/** This machine in one term: its node, and whether that may take a call just now. */
export class Member {
  readonly term: Term;
  /** Ends with the term, or with a fault that only a new term can mend. */
  readonly life = new Lifetime();
  /** Resolves once the node has caught up with the journal, and so has every other member's. */
  readonly started: Promise<Node>;
  readonly #machine: Machine;
  readonly #opening: Promise<MemberNode>;
  readonly #writes = new Set<Promise<unknown>>();
  #opened?: MemberNode;
  /** These end the calls under way when waiting longer is no use, and are then replaced. */
  #reading = new Lifetime();
  #writing = new Lifetime();
  #writableMs = performance.now();

  constructor(machine: Machine, term: Term) {
    const { life } = this;
    this.term = term;
    this.#machine = machine;
    this.#opening = openMemberNode(machine, {
      term,
      life,
      tenure: () => this.#reading.signal,
      started: () => this.started,
    });
    this.started = life.race(this.#start());
    life.run(this.started);
    const watch = setInterval(() => this.#watch(), WATCH_GAP_MS);
    void life.ended.then(() => {
      clearInterval(watch);
      const reason = unavailable("The cluster is moving slots between its nodes.");
      for (const calls of [this.#reading, this.#writing]) calls.end(reason);
    });
  }

  /** Why it cannot take such a call now, if it cannot. */
  obstacle(kind: "read" | "write"): string | undefined {
    const { leases, broker } = this.#machine;
    if (!this.#opened || this.life.isOver) return "This node is loading its slots.";
    if (!leases.holds(this.term)) return NO_LEASE;
    if (kind === "read") return undefined;
    if (!broker.isConnected) return "The broker cannot be reached.";
    const trouble = this.#opened.storage.journal.log.writer.trouble;
    return trouble && `The broker is not taking writes (${trouble.error.message}).`;
  }

  /** Call these only when there is no obstacle. */
  read<Result>(use: Use<Result>): Promise<Result> {
    return this.#reading.race(use(this.#opened as MemberNode));
  }

  write<Result>(use: Use<Result>): Promise<Result> {
    const result = this.#writing.race(use(this.#opened as MemberNode));
    const forget = (): boolean => this.#writes.delete(result);
    this.#writes.add(result);
    result.then(forget, forget);
    return result;
  }

  /** Gives the writes under way a moment to finish, if the other members are there to apply them. */
  async drain(): Promise<void> {
    const { roster } = this.#machine.leases;
    if (!this.term.members.every((node) => roster.isAlive(node))) return;
    await Promise.race([Promise.allSettled(this.#writes), this.life.sleep(MOST_DRAIN_MS).catch(() => {})]);
  }

  async close(): Promise<void> {
    this.life.end(unavailable("The cluster is moving slots between its nodes."));
    await (await this.#opening.catch(() => {}))?.node.close();
  }

  async #start(): Promise<Node> {
    const opened = await this.#opening;
    void opened.node.failed.then((error) => this.life.end(error));
    await opened.node.start();
    this.#opened = opened;
    this.#writableMs = performance.now();
    return opened.node;
  }

  #watch(): void {
    const obstacle = this.obstacle("write");
    if (obstacle === NO_LEASE) {
      this.#reading.end(unavailable(obstacle));
      this.#reading = new Lifetime();
    }
    if (!obstacle) this.#writableMs = performance.now();
    else if (performance.now() - this.#writableMs > MOST_STALL_MS) {
      this.#writing.end(unavailable(obstacle));
      this.#writing = new Lifetime();
    }
  }
}
