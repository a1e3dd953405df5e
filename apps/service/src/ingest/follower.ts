import type { Applied } from "@ebbline/engine/shard";
import pDefer, { type DeferredPromise } from "p-defer";
import type { Annals } from "../history/annals.ts";
import type { Checkpoint } from "../lifecycle/checkpoint.ts";
import type { GroupResult } from "../shards/live-host.ts";
import type { ShardSet } from "../shards/shard-set.ts";
import { GROUP_BYTES, GroupMemory } from "../shards/shared-group.ts";
import type { LogRecord, TransitionStore } from "../storage/storage.ts";
import { changesModel, headOf } from "./entry.ts";
import type { Counts } from "./key-table.ts";
import type { Receipts } from "./receipts.ts";

/** Groups that are with the workers at once, so that a quick worker need not wait for a slow one. */
const MOST_GROUPS_AHEAD = 4;
const MOST_RECORDS_A_GROUP = 4096;
/** Applying a record costs about as much as applying this many more bytes of events. */
const RECORD_COST_BYTES = 256;

export interface FollowerContext {
  shards: ShardSet;
  transitions: TransitionStore;
  receipts: Receipts;
  annals: Annals;
  /** Called after each group. */
  progressed(): void;
  fail(error: Error): void;
}

/** Applies the journal's records to the shards, in order, and notes what they bring. Recovery is the same work. */
export class Follower {
  /** The last record that has gone to the shards. */
  sentSequence: number;
  /** The last record that every shard has applied, and its time. */
  sequence: number;
  clockMs: number;
  /** Since the start: what recovery would have to apply again, and how many were more than the passing of time. */
  readonly totals = { costBytes: 0, changes: 0, erasures: 0 };
  readonly #context: FollowerContext;
  readonly #notedThrough: number;
  readonly #memory = new GroupMemory();
  readonly #pending: LogRecord[] = [];
  readonly #ahead: Promise<void>[] = [];
  readonly #waiting = new Map<number, DeferredPromise<Counts>>();
  #isSending = false;
  #failure?: Error;

  constructor(context: FollowerContext, checkpoint: Checkpoint) {
    this.#context = context;
    this.sentSequence = this.sequence = checkpoint.from;
    this.clockMs = checkpoint.clockMs;
    this.#notedThrough = checkpoint.through;
  }

  take(records: LogRecord[]): void {
    for (const record of records) this.#pending.push(record);
    if (!this.#isSending) this.#sendAll().catch((error) => this.#fail(error));
  }

  /** Resolves once a record is applied everywhere. Ask before it is. */
  outcome(sequence: number): Promise<Counts> {
    if (this.#failure) return Promise.reject(this.#failure);
    const waiting = this.#waiting.get(sequence) ?? pDefer<Counts>();
    this.#waiting.set(sequence, waiting);
    return waiting.promise;
  }

  async reach(sequence: number): Promise<void> {
    if (this.sequence < sequence) await this.outcome(sequence);
  }

  async #sendAll(): Promise<void> {
    this.#isSending = true;
    while (this.#pending.length > 0) {
      // A record larger than a group goes alone, so that only one buffer of its size is ever needed.
      // So does a change of model, which a worker may first have to prepare for.
      const isChange = changesModel(this.#pending[0]);
      const mostAhead = isChange || this.#pending[0].payload.length > GROUP_BYTES ? 1 : MOST_GROUPS_AHEAD;
      while (this.#ahead.length >= mostAhead) await this.#ahead[0];
      const records = this.#pending.splice(0, isChange ? 1 : this.#groupLength());
      const group = await this.#memory.share(records);
      this.sentSequence += records.length;
      const finished = Promise.all([this.#context.shards.apply(group), this.#ahead.at(-1)]).then(([results]) => {
        this.#ahead.shift();
        this.#memory.release(group);
        this.#finish(records, results);
      });
      finished.catch((error) => this.#fail(error));
      this.#ahead.push(finished);
      if (isChange) await finished;
    }
    this.#isSending = false;
  }

  #groupLength(): number {
    const most = Math.min(this.#pending.length, MOST_RECORDS_A_GROUP);
    let length = 1;
    for (let bytes = this.#pending[0].payload.length; length < most; length++) {
      bytes += this.#pending[length].payload.length;
      if (bytes > GROUP_BYTES || changesModel(this.#pending[length])) break;
    }
    return length;
  }

  #finish(records: LogRecord[], results: Pick<GroupResult, "applied">[]): void {
    const bySequence = new Map<number, Applied[]>();
    for (const [sequence, applied] of results.flatMap((result) => result.applied)) {
      bySequence.set(sequence, [...(bySequence.get(sequence) ?? []), applied]);
    }
    for (const record of records) this.#note(record, bySequence.get(record.sequence) ?? []);
    this.#context.progressed();
  }

  #note({ sequence, atMs, payload }: LogRecord, results: Applied[]): void {
    const head = headOf(payload);
    const counts = { accepted: head.accepted ?? 0, skipped: head.skipped ?? 0, outcome: 0 };
    for (const { duplicates, found } of results) counts.outcome += head.command.kind === "events" ? duplicates : found;
    // Some slots of the snapshot had the earlier records already, so what those bring now is only a part.
    if (sequence > this.#notedThrough) {
      const parts = results.flatMap(({ transitions }) => (transitions ? [transitions] : []));
      if (parts.length > 0) this.#context.transitions.append({ sequence, atMs, silent: head.silent ?? false, parts });
      this.#context.receipts.note(head, atMs, counts);
      this.#context.annals.note(head, sequence, atMs);
    }
    this.sequence = sequence;
    this.clockMs = Math.max(this.clockMs, atMs);
    this.totals.costBytes += payload.length + RECORD_COST_BYTES;
    if (head.command.kind !== "tick" && head.command.kind !== "resume") this.totals.changes++;
    if (head.command.kind === "delete") this.totals.erasures++;
    this.#waiting.get(sequence)?.resolve(counts);
    this.#waiting.delete(sequence);
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const waiting of this.#waiting.values()) waiting.reject(error);
    this.#waiting.clear();
    this.#context.fail(error);
  }
}
