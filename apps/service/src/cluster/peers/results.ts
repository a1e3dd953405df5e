import { EventEmitter, once } from "node:events";
import type { GroupResult } from "../../shards/live-host.ts";
import { unavailable } from "../lifetime.ts";
import type { Peers, Remote } from "./peers.ts";

type Applied = GroupResult["applied"];

/** What one member's slots brought and found, for every command up to `through` that the asker lacked. */
interface Report {
  through: number;
  applied: Applied;
  /** How much more memory the member may use. */
  freeBytes: number;
}

/**
 * Tells every member what every other's slots made of each command. With that, each works out the same counts,
 * receipts and numbered transitions, as one machine would. A command is finished only when all have applied it, which
 * is why a write is visible through any of them.
 */
export class Results {
  /** Of this member. */
  freeBytes = (): number => Infinity;
  readonly #peers: Peers;
  readonly #from: number;
  readonly #news = new EventEmitter().setMaxListeners(0);
  /** By member: what this one has yet to take. */
  readonly #received: Report[];
  /** By member: how far it has these results. */
  readonly #delivered: number[];
  #own: Applied = [];
  #through: number;
  #gathering: Promise<unknown> = Promise.resolve();

  /** `from` is the command that every slot starts with. */
  constructor(peers: Peers, from: number) {
    this.#peers = peers;
    this.#from = this.#through = from;
    this.#received = peers.all.map(() => ({ through: from, applied: [], freeBytes: Infinity }));
    this.#delivered = peers.all.map((member) => (member === peers.self ? Infinity : from));
    const ask = peers.define("results", (asker: number, after: number) => this.#report(asker, after));
    for (const member of peers.others) peers.life.run(this.#keepAsking(member, ask));
  }

  /** As of the last command that a member has told of. */
  freeBytesOf(member: number): number {
    return this.#received[member].freeBytes;
  }

  /** Offers this member's results up to a command, and resolves with everyone's, in order of slot. */
  exchange(through: number, own: Applied): Promise<Applied[]> {
    const { all, others, self, life } = this.#peers;
    if (others.length > 0) this.#own = this.#own.concat(own);
    this.#through = through;
    this.#news.emit("applied");
    const gathered = this.#gathering.then(async () => {
      while (others.some((member) => this.#received[member].through < through)) {
        await life.race(once(this.#news, "received"));
      }
      return all.map((member) => (member === self ? own : this.#take(member, through)));
    });
    this.#gathering = gathered;
    return gathered;
  }

  #take(member: number, through: number): Applied {
    const report = this.#received[member];
    const taken = report.applied.filter(([sequence]) => sequence <= through);
    report.applied = report.applied.filter(([sequence]) => sequence > through);
    return taken;
  }

  async #keepAsking(member: number, ask: Remote<(asker: number, after: number) => Promise<Report>>): Promise<void> {
    for (;;) {
      const report = await ask(member, this.#peers.self, this.#received[member].through);
      this.#received[member] = { ...report, applied: this.#received[member].applied.concat(report.applied) };
      this.#news.emit("received");
    }
  }

  /** Waits until there is something to tell. */
  async #report(asker: number, after: number): Promise<Report> {
    if (after < this.#from) throw unavailable("The nodes started from different snapshots, and are starting again.");
    this.#delivered[asker] = Math.max(this.#delivered[asker], after);
    const delivered = Math.min(...this.#delivered);
    this.#own = this.#own.filter(([sequence]) => sequence > delivered);
    while (this.#through <= after) await this.#peers.life.race(once(this.#news, "applied"));
    const applied = this.#own.filter(([sequence]) => sequence > after);
    return { through: this.#through, applied, freeBytes: this.freeBytes() };
  }
}
