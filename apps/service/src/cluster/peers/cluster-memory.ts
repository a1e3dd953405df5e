import { type MemoryContext, MemoryLimit } from "../../ingest/memory-limit.ts";
import type { Change } from "../../service.ts";
import type { Peers, Remote } from "./peers.ts";
import type { Results } from "./results.ts";

/** A write must fit on every machine. Only those that are near their own limits are asked. */
export class ClusterMemory extends MemoryLimit {
  readonly #peers: Peers;
  readonly #results: Results;
  readonly #admitEvents: Remote<MemoryLimit["admitEvents"]>;
  readonly #admitChange: Remote<MemoryLimit["admitChange"]>;
  #pendingBytes = 0;

  constructor(context: MemoryContext, peers: Peers, results: Results) {
    super(context);
    this.#peers = peers;
    this.#results = results;
    results.freeBytes = () => context.maxBytes - this.usedBytes;
    this.#admitEvents = peers.define("admitEvents", (payload: Uint8Array) => super.admitEvents(payload));
    this.#admitChange = peers.define("admitChange", (change: Pick<Change, "kind">) => super.admitChange(change));
  }

  override isNear(pendingBytes: number): boolean {
    this.#pendingBytes = pendingBytes;
    return super.isNear(pendingBytes) || this.#othersNear().length > 0;
  }

  override async admitEvents(payload: Uint8Array): Promise<void> {
    const members = [this.#peers.self, ...this.#othersNear()];
    await Promise.all(members.map((member) => this.#admitEvents(member, payload)));
  }

  override async admitChange({ kind }: Pick<Change, "kind">): Promise<void> {
    const members = [this.#peers.self, ...this.#othersNear()];
    await Promise.all(members.map((member) => this.#admitChange(member, { kind })));
  }

  #othersNear(): number[] {
    return this.#peers.others.filter((member) => this.#results.freeBytesOf(member) < 2 * this.#pendingBytes);
  }
}
