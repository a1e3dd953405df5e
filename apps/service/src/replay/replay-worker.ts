import {
  BatchMapper,
  type Model,
  type QueryArgs,
  type QueryName,
  queryNamed,
  type Replayed,
  readBatch,
  Shard,
  type ShardOptions,
} from "@ebbline/engine/shard";
import { type DecodedPiece, decodePiece } from "../decode/decode-piece.ts";
import type { Piece } from "../decode/piece.ts";
import type { Page } from "./merge-pages.ts";

/** How long a worker goes between two reports of progress. */
const REPORT_EVERY_MS = 200;

export type Listing = "entities" | "transitions";
export type ShardTotals = Omit<Replayed, "transitions">;

/** A worker's part in a replay: it decodes any piece of the files, then owns a range of slots and answers for them. */
export class ReplayWorker {
  #mapper!: BatchMapper;
  #shard!: Shard;
  #work!: Generator<void, Replayed>;
  #transitions: Uint8Array | undefined;
  #pages: Iterator<Page> | undefined;

  /** Does nothing but have the worker load its code, which it can do before there is a model. */
  load(): void {}

  open(model: Model, options: ShardOptions): void {
    this.#mapper = new BatchMapper(model);
    this.#shard = new Shard(model, options);
  }

  /** The batch is made in shared memory, so that every worker reads its own slots from it with no copy. */
  decode(piece: Piece): Promise<DecodedPiece> {
    return decodePiece(piece, this.#mapper, { memory: SharedArrayBuffer });
  }

  begin(batches: Uint8Array[], untilMs: number, keepsTransitions: boolean): void {
    this.#work = this.#shard.replay(batches.map(readBatch), untilMs, keepsTransitions);
  }

  /** Works for a while. Gives the number of slots that it finished, and its totals once it has finished all. */
  proceed(): { slots: number; totals?: ShardTotals } {
    const reportMs = performance.now() + REPORT_EVERY_MS;
    for (let slots = 0; ; slots++) {
      if (performance.now() > reportMs) return { slots };
      const step = this.#work.next();
      if (!step.done) continue;
      const { transitions, ...totals } = step.value;
      this.#transitions = transitions;
      return { slots, totals };
    }
  }

  partial(name: QueryName, args: QueryArgs<QueryName>): unknown {
    return queryNamed(name).partial(this.#shard, args, this.#shard.clockMs);
  }

  async beginListing(listing: Listing): Promise<void> {
    const { entityPages, transitionPages } = await import("./listings.ts");
    this.#pages = listing === "entities" ? entityPages(this.#shard) : transitionPages(this.#transitions);
  }

  nextPage(): Page | undefined {
    return this.#pages?.next().value;
  }
}
