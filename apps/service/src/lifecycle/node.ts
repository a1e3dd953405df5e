import {
  type ContributorArgs,
  type ContributorPage,
  type Curve,
  type CurveArgs,
  checkChange,
} from "@ebbline/engine/shard";
import pDefer from "p-defer";
import type { Annals } from "../history/annals.ts";
import type { HistoryContext } from "../history/context.ts";
import { History } from "../history/history.ts";
import { Follower } from "../ingest/follower.ts";
import { Intake } from "../ingest/intake.ts";
import type { MemoryLimit } from "../ingest/memory-limit.ts";
import type { Receipts } from "../ingest/receipts.ts";
import { Sequencer } from "../ingest/sequencer.ts";
import { WriteQueue } from "../ingest/write-queue.ts";
import type * as api from "../service.ts";
import { ServiceError } from "../service-error.ts";
import type { Pool } from "../shards/pool.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import type { Settings } from "../storage/data-directory.ts";
import type { Storage } from "../storage/storage.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { Clock } from "./clock.ts";
import { applyTail } from "./recover.ts";
import { type Share, WHOLE, workerRanges } from "./share.ts";
import { Ticker } from "./ticker.ts";
import type { Tuning } from "./tuning.ts";
import { Upkeep } from "./upkeep.ts";

export interface NodeParts {
  settings: Settings;
  storage: Storage;
  checkpoint: Checkpoint;
  receipts: Receipts;
  annals: Annals;
  pool: Pool;
  clock: Clock;
  log: api.Logger;
  maxMemoryBytes: number;
  tuning: Tuning;
  /** Unset: this machine holds everything. */
  share?: Share;
}

/**
 * The service on one machine. Writes go `Intake` -> `Sequencer` -> journal, and the journal goes `Follower` -> shards.
 * The two halves share nothing but the journal's order.
 */
export class Node implements api.Service {
  readonly #parts: NodeParts;
  readonly #failed = pDefer<Error>();
  readonly #shards: ShardSet;
  readonly #follower: Follower;
  readonly #sequencer: Sequencer;
  readonly #queue: WriteQueue;
  readonly #memory: MemoryLimit;
  readonly #intake: Intake;
  readonly #upkeep: Upkeep;
  readonly #ticker: Ticker;
  readonly #history: History;
  readonly #ending = new AbortController();
  readonly #reads = new Set<Promise<unknown>>();
  /** Why calls are refused for good. */
  #ended?: ServiceError;
  #isHealthy = false;
  #closing?: Promise<void>;

  constructor(parts: NodeParts) {
    const { settings, storage, checkpoint, receipts, pool, clock, log, maxMemoryBytes, tuning } = parts;
    const { annals, share = WHOLE } = parts;
    const [model, seed] = [settings.model.checked, settings.seed];
    const fail = (error: Error): void => this.#fail(error);
    const shardContext = { model, seed, pool, storage, clock, log, fail, sliceMs: tuning.sliceMs };
    const shards = share.shards(shardContext, workerRanges(share.slots, pool.size), checkpoint.from);
    const nextDueMs = (): number => shards.status.nextDueMs;
    let { epoch } = annals;
    const progressed = (): void => {
      // In one turn, so that no question is answered by one worker's old model and another's new.
      if (epoch !== annals.epoch) for (const shard of shards.all) shard.call((host) => host.promote()).catch(() => {});
      epoch = annals.epoch;
      this.#upkeep.progressed();
      if (this.#isHealthy) this.#ticker.plan();
    };
    const follower = new Follower(
      { shards, receipts, annals, transitions: storage.transitions, progressed, fail },
      checkpoint,
    );
    const sequencer = new Sequencer({ journal: storage.journal, follower, clock, nextDueMs });
    const queue = new WriteQueue(Math.min(tuning.queueBytes, maxMemoryBytes / 4));
    const memory = share.memory({
      model: () => annals.epoch.model.checked,
      shards,
      receipts,
      maxBytes: maxMemoryBytes,
    });
    const onRound = (): void => this.#history.round(share.keepsStorage);

    this.#parts = parts;
    this.#shards = shards;
    this.#follower = follower;
    this.#sequencer = sequencer;
    this.#queue = queue;
    this.#memory = memory;
    this.#intake = new Intake({ clock, shards, receipts, sequencer, queue, memory });
    this.#upkeep = new Upkeep(
      { ...tuning, storage, shards, follower, receipts, clock, annals, log, onRound, share, fail },
      checkpoint,
    );
    this.#ticker = new Ticker({ clock, nextDueMs, tick: () => sequencer.tick() });
    const past: HistoryContext = {
      ...{ storage, shards, pool, annals, follower, sequencer, memory, clock, log },
      upkeep: this.#upkeep,
      indexEntries: tuning.indexEntries,
      pauseWrites: share.pauser(queue),
      everywhere: share.everywhere,
      ending: this.#ending.signal,
    };
    this.#history = new History(past, share.successors(past));
  }

  async readModel(): Promise<api.ServedModel> {
    return this.#parts.annals.epoch.model;
  }

  get failed(): Promise<Error> {
    return this.#failed.promise;
  }

  /** Recovers, and runs the timers that came due while no process did. */
  async start(): Promise<void> {
    const { storage, clock, log, checkpoint } = this.#parts;
    await this.#shards.ready();
    await applyTail(storage, this.#follower);
    clock.reach(this.#follower.clockMs);
    const fault = clock.fault();
    if (fault) throw fault;
    storage.journal.follow((records) => this.#follower.take(records));
    if (storage.journal.lastSequence > 0) {
      const records = storage.journal.lastSequence - checkpoint.from;
      await this.#sequencer.tick().catch((error) => {
        if (!(error instanceof ServiceError)) throw error;
        log.error({ err: error }, "The journal cannot be written. Only reads are served until it can.");
      });
      log.info({ entities: this.#shards.status.entities, records }, "Recovered.");
    }
    this.#isHealthy = true;
    this.#upkeep.start();
    this.#ticker.plan();
  }

  /** Resolves once the transitions and receipts are in of every command that the shards have been given. */
  caughtUp(sequence = this.#follower.sentSequence): Promise<void> {
    return this.#follower.reach(sequence);
  }

  /** The last command that the shards have been given. */
  get sentSequence(): number {
    return this.#follower.sentSequence;
  }

  nowMs(): number {
    return this.#parts.clock.nowMs();
  }

  ingest(request: api.IngestRequest): Promise<api.IngestResult> {
    const refusal = this.#refusal() ?? this.#upkeep.fault;
    return refusal ? Promise.reject(refusal) : this.#intake.ingest(request);
  }

  async command(change: api.Change, idempotencyKey?: string): Promise<{ found: number }> {
    const refusal = this.#refusal() ?? this.#upkeep.fault;
    if (refusal) throw refusal;
    checkChange(this.#parts.annals.epoch.model.checked, change);
    return this.#intake.command(change, idempotencyKey);
  }

  importProgress(id: string): Promise<api.ImportProgress> {
    return this.#read(async () => this.#parts.receipts.importProgress(id));
  }

  query<Name extends api.QueryName>(name: Name, args: api.QueryArgs<Name>): Promise<api.QueryAnswer<Name>> {
    return this.#read(() => this.#shards.query(name, args));
  }

  entityAsJson(entity: string): Promise<string | null> {
    return this.#read(() => this.#shards.entityAsJson(entity));
  }

  contributors(args: ContributorArgs): Promise<ContributorPage | null> {
    return this.#read(() => this.#history.contributors(args));
  }

  curve(args: CurveArgs): Promise<Curve | null> {
    return this.#read(() => this.#history.curve(args));
  }

  compact(): Promise<api.Compacted> {
    return this.#read(() => this.#history.compact());
  }

  setModel(model: api.ServedModel, { dryRun = false } = {}): Promise<api.ModelChange> {
    return this.#read(() => this.#history.setModel(model, dryRun));
  }

  transitions({ after, limit }: { after?: string; limit: number }): Promise<api.TransitionPage> {
    return this.#read(() => this.#history.transitions(after, limit));
  }

  latestCursor(back = 0): Promise<string> {
    return this.#read(async () => this.#parts.storage.transitions.latestCursor(back));
  }

  async waitForTransitions(after: string, signal: AbortSignal): Promise<void> {
    if (!this.#ended) await this.#parts.storage.transitions.wait(after, signal);
    if (this.#ended && !signal.aborted) throw this.#ended;
  }

  claimCursor(name: string, secret?: string): Promise<api.DurableCursor> {
    return this.#read(() => this.#history.claimCursor(name, secret));
  }

  readiness(): api.Readiness {
    const reason = this.#refusal()?.message ?? (this.#shards.isReady ? undefined : "A worker is being restored.");
    return reason === undefined ? { ready: true } : { ready: false, reason };
  }

  metrics(): api.ServiceMetrics {
    const { storage, pool, maxMemoryBytes } = this.#parts;
    return {
      entities: this.#shards.status.entities,
      stateBytes: this.#memory.usedBytes,
      maxMemoryBytes,
      queuedBytes: this.#queue.bytes,
      journalBytes: storage.journal.bytes,
      workers: pool.size,
      eventsTotal: this.#intake.eventsTotal,
      commandsTotal: this.#intake.commandsTotal,
      erasuresTotal: this.#follower.totals.erasures,
      transitionsTotal: storage.transitions.count,
      journalSyncsTotal: storage.journal.syncsTotal,
      snapshotsTotal: this.#upkeep.snapshotsTotal,
      workerRestartsTotal: this.#shards.all.reduce((total, shard) => total + shard.restarts, 0),
    };
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    const { storage, pool } = this.#parts;
    const reason = this.#end(new ServiceError("unavailable", "The service is stopping.", { retryAfterMs: 1_000 }));
    await Promise.allSettled([this.#ticker.stop(), this.#queue.drain(), this.#history.settle(), ...this.#reads]);
    await this.#upkeep.stop(this.#isHealthy && !this.#parts.share);
    this.#isHealthy = false;
    this.#shards.stop(reason);
    await Promise.all([pool.close(), storage.close()]);
  }

  #refusal(): ServiceError | undefined {
    return this.#ended ?? this.#parts.clock.fault();
  }

  #read<Result>(read: () => Promise<Result>): Promise<Result> {
    const refusal = this.#refusal();
    if (refusal) return Promise.reject(refusal);
    const result = read();
    const forget = (): boolean => this.#reads.delete(result);
    this.#reads.add(result);
    result.then(forget, forget);
    return result;
  }

  #end(reason: ServiceError): ServiceError {
    this.#ended ??= reason;
    this.#ending.abort(this.#ended);
    this.#parts.storage.transitions.wake();
    return this.#ended;
  }

  #fail(cause: Error): void {
    if (!this.#isHealthy) return;
    this.#isHealthy = false;
    this.#shards.stop(
      this.#end(new ServiceError("unavailable", `The service has failed: ${cause.message}`, { cause })),
    );
    this.#failed.resolve(cause);
  }
}
