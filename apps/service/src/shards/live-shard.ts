import type { SlotRange } from "@ebbline/engine/shard";
import { transfer } from "comlink";
import pDefer, { type DeferredPromise } from "p-defer";
import { prepareHost } from "../history/model-change/prepare-host.ts";
import type { BodyJob, DecodedBody } from "../ingest/body-decoder.ts";
import { changesModel } from "../ingest/entry.ts";
import { gzipTrailerOf } from "../ingest/gzip-trailer.ts";
import type { Clock } from "../lifecycle/clock.ts";
import type { Logger } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import { DamagedDataError } from "../storage/damage.ts";
import type { Storage } from "../storage/storage.ts";
import { movable } from "./large-bytes.ts";
import type { GroupResult, HostOptions, LiveHost, Question, ShardStatus } from "./live-host.ts";
import type { Part, PartName } from "./parts.ts";
import { type Pool, partOf, type Remote, type Thread, WorkerEndedError } from "./pool.ts";
import { restore } from "./restore.ts";
import { recordsOf, type SharedGroup } from "./shared-group.ts";
import { TurnBatch } from "./turn-batch.ts";

/** Workers that end this many times in a row on the same work will go on doing so. */
const MOST_ATTEMPTS = 3;
const WAIT_FOR_RESTORE_MS = 5_000;
/** Parts of decoding cannot pause, and past this size they would hold up the shard's reads. */
const LARGE_BODY_BYTES = 2 << 20;

export interface ShardContext extends Omit<HostOptions, "slots"> {
  pool: Pool;
  storage: Storage;
  clock: Clock;
  log: Logger;
  /** Called when a shard cannot be brought back. */
  fail(error: Error): void;
}

/** A range of slots as the main thread sees it. It outlives its worker: one that dies is replaced and restored. */
export class LiveShard {
  readonly slots: SlotRange;
  status: ShardStatus = { nextDueMs: Infinity, bytes: 0, entities: 0, vacantRows: 0 };
  restarts = 0;
  /** The size of the bodies that it is decoding. */
  decodingBytes = 0;
  readonly #context: ShardContext;
  readonly #unapplied: { group: SharedGroup; result: DeferredPromise<GroupResult> }[] = [];
  readonly #questions = new TurnBatch<Question, unknown>((questions) => this.call((host) => host.answer(questions)));
  readonly #entities = new TurnBatch<string, string | null>((entities) =>
    this.call((host) => host.entitiesAsJson(entities, this.#context.clock.nowMs())),
  );
  readonly #bodies = new TurnBatch<BodyJob, DecodedBody>((jobs) =>
    this.call((host) => host.decode(transfer(jobs, movable(jobs.map(({ body }) => body))))),
  );
  #appliedSequence: number;
  #thread?: Thread;
  /** Unset while the worker is being restored. */
  #host?: Remote<LiveHost>;
  #restored = pDefer<void>();
  #attempts = 0;
  #stopped?: Error;

  /** Starts a worker and brings it up to `sequence`. */
  constructor(context: ShardContext, slots: SlotRange, sequence: number) {
    this.#context = context;
    this.slots = slots;
    this.#appliedSequence = sequence;
    void this.#supervise();
  }

  get isReady(): boolean {
    return this.#host !== undefined;
  }

  /** Resolves once it is ready, and rejects if it never will be. */
  async ready(): Promise<void> {
    await this.#restored.promise;
    if (this.#stopped) throw this.#stopped;
  }

  /** Groups are applied in the order given, each once, however many workers it takes. */
  apply(group: SharedGroup): Promise<GroupResult> {
    if (this.#stopped) return Promise.reject(this.#stopped);
    const result = pDefer<GroupResult>();
    this.#unapplied.push({ group, result });
    if (this.#host) this.#send(this.#host, group);
    return result.promise;
  }

  ask(question: Question): Promise<unknown> {
    return this.#questions.add(question);
  }

  entityAsJson(entity: string): Promise<string | null> {
    return this.#entities.add(entity);
  }

  /** May move the body's buffer to the worker. */
  decode(job: BodyJob): Promise<DecodedBody> {
    if (inflatedBytes(job) > LARGE_BODY_BYTES) return this.#decodeElsewhere(job);
    const { length } = job.body;
    this.decodingBytes += length;
    return this.#bodies.add(job).finally(() => {
      this.decodingBytes -= length;
    });
  }

  /** Calls the worker, at once if it is ready. It waits a little for one that is being restored. */
  async call<Result>(use: (host: Remote<LiveHost>) => Promise<Result>): Promise<Result> {
    if (!this.#host) await this.#waitForRestore();
    if (!this.#host) throw restoring();
    try {
      return await use(this.#host);
    } catch (error) {
      throw error instanceof WorkerEndedError ? restoring(error) : error;
    }
  }

  /** The same, for another of its worker's parts. */
  callPart<Name extends PartName, Result>(
    name: Name,
    use: (part: Remote<Part<Name>>) => Promise<Result>,
  ): Promise<Result> {
    return this.call(() => use(partOf(this.#thread as Thread, name)));
  }

  stop(reason: Error): void {
    this.#stopped ??= reason;
    this.#host = undefined;
    this.#thread?.stop();
    this.#restored.resolve();
    for (const { result } of this.#unapplied.splice(0)) result.reject(this.#stopped);
  }

  async #supervise(): Promise<void> {
    while (!this.#stopped) {
      const error = await this.#live();
      if (this.#stopped) return;
      // A worker that had no work in hand did not die of it.
      if (this.#host && this.#unapplied.length === 0) this.#attempts = 0;
      if (this.#host) this.#restored = pDefer();
      this.#host = undefined;
      if (error instanceof DamagedDataError || ++this.#attempts >= MOST_ATTEMPTS) {
        this.stop(error);
        this.#context.fail(error);
      } else {
        this.restarts++;
        this.#context.log.error({ err: error, slots: this.slots }, "A worker ended. Restoring its slots in a new one.");
      }
    }
  }

  /** Runs one worker, and resolves with what ended it. */
  async #live(): Promise<Error> {
    const { pool, storage, model, seed, sliceMs } = this.#context;
    const thread = pool.start();
    const host = partOf(thread, "live");
    this.#thread = thread;
    try {
      const opened = host.open({ model, seed, slots: this.slots, sliceMs });
      await Promise.all([opened, restore(host, this.slots, storage, pool, this.#appliedSequence)]);
      this.status = await host.status();
    } catch (error) {
      thread.stop();
      return error as Error;
    }
    this.#host = this.#stopped ? undefined : host;
    for (const { group } of this.#unapplied) this.#send(host, group);
    this.#restored.resolve();
    return thread.ended;
  }

  #send(host: Remote<LiveHost>, group: SharedGroup): void {
    const thread = this.#thread;
    const [first] = recordsOf(group);
    // A change of model is the only group under way, so waiting here puts nothing out of order.
    const applied = changesModel(first)
      ? prepareHost(host, this.#context.storage.journal, this.#context.pool, first).then(() => host.apply(group))
      : host.apply(group);
    applied.then(
      (result) => {
        this.#appliedSequence = group.firstSequence + group.ends.length - 1;
        this.#attempts = 0;
        this.status = result.status;
        this.#unapplied.shift()?.result.resolve(result);
      },
      // Applying never refuses, so an error is a broken invariant, and the worker's state goes with it.
      (error) => thread?.stop(error),
    );
  }

  async #decodeElsewhere(job: BodyJob): Promise<DecodedBody> {
    const model = await this.call((host) => host.model());
    return this.#context.pool.borrow((thread) =>
      partOf(thread, "largeBody").decode(transfer(job, movable([job.body])), model),
    );
  }

  async #waitForRestore(): Promise<void> {
    const timeout = pDefer<void>();
    const cancel = this.#context.clock.wall.after(WAIT_FOR_RESTORE_MS, timeout.resolve);
    await Promise.race([this.#restored.promise, timeout.promise]);
    cancel();
  }
}

/** A false length only picks the wrong thread. */
function inflatedBytes(job: BodyJob): number {
  return Math.max(job.body.length, gzipTrailerOf(job)?.inflatedBytes ?? 0);
}

function restoring(cause?: Error): ServiceError {
  const message = "A worker has ended, and its entities are being restored. Retry shortly.";
  return new ServiceError("unavailable", message, { retryAfterMs: 1_000, cause });
}
