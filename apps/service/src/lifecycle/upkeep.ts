import pLimit from "p-limit";
import type { Logger } from "../service.ts";
import type { ServiceError } from "../service-error.ts";
import { DamagedDataError } from "../storage/damage.ts";
import { diskRefusal } from "../storage/disk/whole.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { Clock } from "./clock.ts";
import type { Share } from "./share.ts";
import { type SnapshotContext, takeSnapshot } from "./take-snapshot.ts";
import type { Tuning } from "./tuning.ts";

const EXPIRY_GAP_MS = 60_000;
const ROUNDS_BEFORE_RETRY = 10;
const SNAPSHOT_GAP_MS = 3_600_000;
const FLUSH_BYTES = 8 << 20;
/** Past this many transitions in memory, a disk that will not take them holds up writes too. */
const MOST_UNSTORED_BYTES = 32 << 20;

export interface UpkeepContext extends SnapshotContext, Tuning {
  clock: Clock;
  log: Logger;
  share: Pick<Share, "keepsStorage">;
  /** Called as each round begins. */
  onRound(): void;
  fail(error: Error): void;
}

/** The background work on storage: flushing transitions, taking snapshots, dropping what has expired, and checking the rest. */
export class Upkeep {
  snapshotsTotal = 0;
  /** Runs work that must not overlap a snapshot or an expiry. */
  readonly exclusively = pLimit(1);
  readonly #context: UpkeepContext;
  #saved: { sequence: number; atMs: number; costBytes: number; changes: number };
  #expiredAtMs = 0;
  #retryAtMs = 0;
  #isFlushing = false;
  #flushFault?: ServiceError;
  #cancel?: () => void;

  constructor(context: UpkeepContext, checkpoint: Checkpoint) {
    this.#context = context;
    const atMs = checkpoint.clockMs || context.clock.nowMs();
    this.#saved = { sequence: checkpoint.from, atMs, costBytes: 0, changes: 0 };
  }

  /** Set while writes must wait for the disk to take the transitions of earlier ones. */
  get fault(): ServiceError | undefined {
    return this.#context.storage.transitions.unstoredBytes > MOST_UNSTORED_BYTES ? this.#flushFault : undefined;
  }

  start(): void {
    this.#cancel = this.#context.clock.wall.after(this.#context.roundMs, () => {
      this.start();
      void this.#flush();
      this.#context.onRound();
      this.#context.receipts.sweep(this.#context.clock.nowMs());
      if (this.exclusively.activeCount + this.exclusively.pendingCount === 0)
        void this.exclusively(() => this.#round());
    });
  }

  /** Call after commands have been applied. */
  progressed(): void {
    if (this.#context.storage.transitions.unstoredBytes > FLUSH_BYTES && !this.#flushFault) void this.#flush();
  }

  /** Call it `exclusively`. */
  async snapshot(): Promise<void> {
    const { follower, clock, log } = this.#context;
    const [totals, atMs] = [{ ...follower.totals }, clock.nowMs()];
    const { from } = await takeSnapshot(this.#context);
    this.#saved = { sequence: from, atMs, ...totals };
    this.snapshotsTotal++;
    log.info({ sequence: from, durationMs: clock.nowMs() - atMs }, "Took a snapshot.");
  }

  /** Drops the records that are past keeping. Call it `exclusively`. */
  async expire(): Promise<void> {
    const { storage, shards, clock, annals } = this.#context;
    const { historyMs } = annals.epoch.model.checked.storage;
    const nowMs = clock.nowMs();
    this.#expiredAtMs = nowMs;
    await storage.transitions.expire(nowMs);
    // A worker that is being restored may still be reading on from the snapshot before.
    if (historyMs !== null && shards.isReady) await storage.journal.expire(this.#saved.sequence, historyMs, nowMs);
  }

  /** Ends the rounds. With `save`, leaves the next start as little as it can to recover. */
  async stop(save: boolean): Promise<void> {
    this.#cancel?.();
    await this.exclusively(async () => {
      if (!save) return;
      await this.#attempt(async () => {
        await this.#context.storage.transitions.flush();
        if (this.#hasChanged() || this.#isFarBehind()) await this.snapshot();
        await this.expire();
      });
    });
  }

  async #round(): Promise<void> {
    const nowMs = this.#context.clock.nowMs();
    if (!this.#context.share.keepsStorage || nowMs < this.#retryAtMs || !this.#context.shards.isReady) return;
    // Each goes on if the other fails: on a full disk, expiry may be what makes room.
    if (this.#isFarBehind() || (this.#hasChanged() && nowMs >= this.#saved.atMs + SNAPSHOT_GAP_MS)) {
      await this.#attempt(() => this.snapshot());
      this.#expiredAtMs = 0;
    }
    if (nowMs >= this.#expiredAtMs + EXPIRY_GAP_MS) await this.#attempt(() => this.expire());
    await this.#context.storage.checkMore?.().catch((err) => {
      if (err instanceof DamagedDataError) return this.#context.fail(err);
      this.#retryAtMs = nowMs + ROUNDS_BEFORE_RETRY * this.#context.roundMs;
      this.#context.log.error({ err }, "Could not read an old segment to check it. It will be tried again.");
    });
  }

  #hasChanged(): boolean {
    return this.#context.follower.totals.changes > this.#saved.changes;
  }

  #isFarBehind(): boolean {
    const { follower, shards, receipts, snapshotAfterBytes } = this.#context;
    const stateBytes = shards.status.bytes + receipts.bytes;
    return follower.totals.costBytes - this.#saved.costBytes >= snapshotAfterBytes(stateBytes);
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#retryAtMs = this.#context.clock.nowMs() + ROUNDS_BEFORE_RETRY * this.#context.roundMs;
      this.#context.log.error({ err: error }, "Could not save a snapshot or drop old records. Nothing is lost.");
    }
  }

  async #flush(): Promise<void> {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    try {
      await this.#context.storage.transitions.flush();
      this.#flushFault = undefined;
    } catch (error) {
      if (!this.#flushFault) this.#context.log.error({ err: error }, "Could not store transitions. Nothing is lost.");
      this.#flushFault = diskRefusal(error);
    }
    this.#isFlushing = false;
  }
}
