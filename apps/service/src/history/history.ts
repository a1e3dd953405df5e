import type { ContributorArgs, ContributorPage, Curve, CurveArgs } from "@ebbline/engine/shard";
import type { Compacted, DurableCursor, ModelChange, ServedModel, TransitionPage } from "../service.ts";
import { diskRefusal } from "../storage/disk/whole.ts";
import type { HistoryContext } from "./context.ts";
import { JournalIndex } from "./contributors/journal-index.ts";
import { Trails } from "./contributors/trails.ts";
import { compact } from "./erasure/compact.ts";
import { VisibleTransitions } from "./erasure/visible-transitions.ts";
import { changeModel } from "./model-change/change-model.ts";
import type { Successors } from "./model-change/successors.ts";

/** Erasures gather for this long, which leaves four of the promised 24 hours for the work and for retries. */
const COMPACT_AFTER_MS = 20 * 3_600_000;
const COMPACT_RETRY_MS = 60_000;
/** The index waits while the journal grows by more than this in a round, but not to fall further behind than that. */
const BUSY_BYTES = 4 << 20;
const MOST_UNINDEXED_BYTES = 128 << 20;
const LEAST_UNINDEXED_BYTES = 1 << 20;

/** A node's past: what makes up a score, taking out what was erased, and living it again under another model. */
export class History {
  readonly #context: HistoryContext;
  readonly #successors: Successors;
  readonly #index: JournalIndex;
  readonly #trails: Trails;
  readonly #transitions: VisibleTransitions;
  /** The journal's size at the last round, and when it was last indexed. */
  #seenBytes = 0;
  #indexedBytes = 0;
  #isIndexing = false;
  #compactsFromMs = 0;

  constructor(context: HistoryContext, successors: Successors) {
    this.#successors = successors;
    this.#context = context;
    this.#index = new JournalIndex(context);
    this.#trails = new Trails(context, this.#index);
    this.#transitions = new VisibleTransitions(context);
  }

  contributors(args: ContributorArgs): Promise<ContributorPage | null> {
    return this.#trails.follow(args, (worker, job) => worker.contributors(job, args));
  }

  curve(args: CurveArgs): Promise<Curve | null> {
    return this.#trails.follow(args, (worker, job) => worker.curve(job, args));
  }

  transitions(after: string | undefined, limit: number): Promise<TransitionPage> {
    return this.#transitions.page(after, limit);
  }

  claimCursor(name: string, secret?: string): Promise<DurableCursor> {
    return this.#transitions.claim(name, secret);
  }

  compact(): Promise<Compacted> {
    return this.#exclusively(() => this.#compact({ expire: true }));
  }

  setModel(model: ServedModel, dryRun: boolean): Promise<ModelChange> {
    return this.#exclusively(async () => {
      const change = await changeModel(this.#context, this.#successors, {
        model,
        dryRun,
        // The change has been planned on the history that there is, so none may go.
        compact: () => this.#compact({ expire: false }),
      });
      if (change.applied) this.#context.log.info({ flags: Object.keys(change.flags) }, "Changed the model.");
      this.#indexedBytes = 0;
      return change;
    });
  }

  /** Starts whatever background work is due. Only the node that `keepsStorage` indexes and compacts. */
  round(keepsStorage: boolean): void {
    const { annals, clock, log, ending } = this.#context;
    const nowMs = clock.nowMs();
    const warn = (err: unknown): void => {
      if (!ending.aborted) log.error({ err }, "Could not compact or index the journal. It will be tried again.");
    };
    this.#transitions.expire(nowMs).catch(warn);
    if (keepsStorage) this.#indexIfQuiet().catch(warn);
    const [oldest] = annals.erased.values();
    if (!keepsStorage || !oldest || nowMs < Math.max(oldest.firstAtMs + COMPACT_AFTER_MS, this.#compactsFromMs)) return;
    this.#compactsFromMs = Infinity;
    this.compact()
      .catch(warn)
      .then(() => {
        this.#compactsFromMs = clock.nowMs() + COMPACT_RETRY_MS;
      });
  }

  /** Resolves once no work is under way. Abort `ending` first. */
  async settle(): Promise<void> {
    await this.#context.upkeep.exclusively(() => this.#index.settle());
  }

  async #compact({ expire }: { expire: boolean }): Promise<Compacted> {
    const { storage, upkeep, log } = this.#context;
    const bytesBefore = storage.journal.bytes;
    const erased = await compact(this.#context, this.#transitions);
    if (expire) await this.#index.settle().then(() => upkeep.expire());
    await this.#index.update();
    log.info({ erased }, "Compacted.");
    return { erased, reclaimedBytes: Math.max(0, bytesBefore - storage.journal.bytes) };
  }

  async #indexIfQuiet(): Promise<void> {
    const { bytes } = this.#context.storage.journal;
    const isBusy = bytes - this.#seenBytes > BUSY_BYTES;
    const behindBytes = Math.abs(bytes - this.#indexedBytes);
    this.#seenBytes = bytes;
    if (this.#isIndexing || behindBytes < (isBusy ? MOST_UNINDEXED_BYTES : LEAST_UNINDEXED_BYTES)) return;
    this.#indexedBytes = bytes;
    this.#isIndexing = true;
    await this.#index.update().finally(() => {
      this.#isIndexing = false;
    });
  }

  async #exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const { upkeep, ending } = this.#context;
    try {
      return await upkeep.exclusively(() => {
        ending.throwIfAborted();
        return work();
      });
    } catch (error) {
      throw error instanceof Error && "syscall" in error ? diskRefusal(error) : error;
    }
  }
}
