import type { Difference } from "@ebbline/engine/shard";
import type { LiveHost } from "../../shards/live-host.ts";
import type { Remote } from "../../shards/pool.ts";
import type { HistoryContext } from "../context.ts";
import type { ModelEntry } from "../entries.ts";
import { lost, rebuild } from "./rebuild.ts";

export type SuccessorsContext = Pick<HistoryContext, "storage" | "shards" | "pool" | "follower" | "memory" | "ending">;

/** The second shard of each of this machine's workers. Arguments and results are plain data, for a cluster to pass on. */
export class Successors {
  readonly #context: SuccessorsContext;

  constructor(context: SuccessorsContext) {
    this.#context = context;
  }

  /** Begins them if need be, and takes them through a record. Resolves with how much of the journal that took. */
  async prepare(entry: ModelEntry, through: number): Promise<number> {
    const { storage, shards, pool, follower, memory, ending } = this.#context;
    await follower.reach(through);
    if (!entry.rebuild) memory.admitBytes(shards.status.bytes);
    const onProgress = (bytes: number): void => {
      ending.throwIfAborted();
      memory.admitBytes(bytes);
    };
    return rebuild({ entry, journal: storage.journal, pool, workers: shards.all, onProgress }, through);
  }

  /** What would differ if they took over after a record. They are of no use afterwards. */
  preview(after: number): Promise<Difference[]> {
    return this.#ask(after, async (host) => (await host.previewSuccessor()) ?? lost());
  }

  /** What differed when they took over, at that record. */
  differences(sequence: number): Promise<Difference[]> {
    return this.#ask(sequence, (host) => host.differences());
  }

  async drop(): Promise<void> {
    await Promise.allSettled(this.#context.shards.all.map((shard) => shard.call((host) => host.dropSuccessor())));
  }

  async #ask(sequence: number, ask: (host: Remote<LiveHost>) => Promise<Difference[]>): Promise<Difference[]> {
    const { shards, follower } = this.#context;
    await follower.reach(sequence);
    await shards.ready();
    return (await Promise.all(shards.all.map((shard) => shard.call(ask)))).flat();
  }
}
