import { InputError } from "@ebbline/engine/shard";
import type { Node } from "../lifecycle/node.ts";
import { StreamBehindError } from "./broker/faults.ts";
import type { Lifetime } from "./lifetime.ts";
import { Member } from "./member.ts";
import type { Term } from "./membership/roster.ts";
import type { Machine } from "./open-member-node.ts";

/** Terms that this machine ends in a row, through a fault of its own, before it gives up. */
const MOST_FAULTS = 3;

/**
 * Takes a machine from term to term. There is one remedy for a join, a leave, a death or a fault: every member drops
 * its state and loads its new share from the latest snapshot and the journal. Nothing is handed over, so nothing can be
 * handed over halfway.
 */
export class Succession {
  /** Unset between terms. */
  member?: Member;
  /** The node that started last. */
  node?: Node;
  /** Resolves once the machine has left, or `life` has ended, and its last node is closed. */
  readonly done: Promise<void>;
  readonly #life: Lifetime;
  readonly #machine: Machine;
  readonly #onStart: (node: Node, previous?: Node) => void;
  #faults = 0;

  constructor(life: Lifetime, machine: Machine, onStart: (node: Node, previous?: Node) => void) {
    this.#life = life;
    this.#machine = machine;
    this.#onStart = onStart;
    this.done = this.#run().catch((error) => life.end(error));
  }

  async #run(): Promise<void> {
    const { leases } = this.#machine;
    let last: Member | undefined;
    try {
      for (let term = await leases.enter(undefined); term; term = await leases.enter(term)) {
        // Only now, since the others need its results for as long as they are finishing their own writes.
        await last?.close();
        last = new Member(this.#machine, term);
        await this.#serve(last);
      }
    } finally {
      this.member = undefined;
      await last?.close();
    }
  }

  async #serve(member: Member): Promise<void> {
    const { leases, log } = this.#machine;
    const { term } = member;
    this.member = member;
    member.started.then(
      (node) => {
        this.#faults = 0;
        this.#onStart(node, this.node);
        this.node = node;
        log.info({ node: leases.node, ...term }, "Serving a share of the slots.");
      },
      () => {},
    );
    const fault = await this.#life.race(Promise.race([member.life.ended, this.#replaced(term)]));
    this.member = undefined;
    if (fault) await this.#recover(term, fault);
    await member.drain();
    leases.exit();
  }

  async #replaced(term: Term): Promise<void> {
    const { leases } = this.#machine;
    while (leases.roster.term === term) await leases.renewal();
  }

  async #recover(term: Term, fault: Error): Promise<void> {
    const { leases, log } = this.#machine;
    if (fault instanceof StreamBehindError || fault instanceof InputError) throw fault;
    // What looks like damage may only be a later term at work.
    await leases.renewal();
    if (leases.roster.term !== term) return;
    if (++this.#faults >= MOST_FAULTS) throw fault;
    log.warn({ err: fault }, "Loading the slots again.");
    leases.replace(term);
  }
}
