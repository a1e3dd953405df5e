import { EventEmitter, once } from "node:events";
import pLimit from "p-limit";
import type { LoggedTransition, TransitionPage } from "../service.ts";
import { ServiceError } from "../service-error.ts";
import type { SegmentedLog } from "./log/segmented-log.ts";
import type { Brought, Edit, LogRecord, TransitionStore } from "./storage.ts";
import { parseCursor, TransitionRecord } from "./transition-record.ts";

const KEEP_MS = 30 * 86_400_000;
/** Readers that page through a large record find it here, and do not each read it again. */
const CACHED_RECORDS = 4;
const LARGE_RECORD_BYTES = 64 << 10;

/** What transitions need of the log that holds them. */
export type RecordLog = Pick<SegmentedLog, "first" | "last" | "append" | "mark" | "read" | "expire" | "rewrite">;

/** The transition log, with its newest records in memory until they are flushed. */
export class FileTransitions<Log extends RecordLog = SegmentedLog> implements TransitionStore {
  readonly log: Log;
  unstoredBytes = 0;
  readonly #unstored: LogRecord[] = [];
  readonly #flushing = pLimit(1);
  readonly #news = new EventEmitter().setMaxListeners(0);
  #cached: TransitionRecord[] = [];
  lastCommand = 0;
  #expiredThroughMs = -Infinity;

  private constructor(log: Log) {
    this.log = log;
  }

  static async open<Log extends RecordLog>(log: Log, nowMs: number): Promise<FileTransitions<Log>> {
    const store = new FileTransitions(log);
    for await (const [record] of log.read(log.last)) store.lastCommand = new TransitionRecord(record).commandSequence;
    // With every record expired, only their age tells which commands a rebuild from the journal must not log again.
    if (log.last > 0 && store.lastCommand === 0) store.#expiredThroughMs = nowMs - KEEP_MS;
    return store;
  }

  get count(): number {
    return this.#unstored.at(-1)?.sequence ?? this.log.last;
  }

  append(brought: Brought): void {
    if (brought.sequence <= this.lastCommand || brought.atMs <= this.#expiredThroughMs) return;
    const record = TransitionRecord.encode(brought, this.count);
    this.lastCommand = brought.sequence;
    this.#unstored.push(record);
    this.unstoredBytes += record.payload.length;
    this.wake();
  }

  flush(): Promise<void> {
    return this.#flushing(async () => {
      const records = this.#unstored.slice();
      if (records.length === 0) return;
      await this.log.append(records);
      for (const { payload } of this.#unstored.splice(0, records.length)) this.unstoredBytes -= payload.length;
      await this.log.mark();
    });
  }

  async page(after: string | undefined, limit: number): Promise<TransitionPage> {
    let seen = after === undefined ? this.log.first - 1 : parseCursor(after, this.count);
    const entries: LoggedTransition[] = [];
    while (seen < this.count && entries.length < limit) {
      for await (const record of this.#recordsAfter(seen)) {
        if (record.first > seen + 1) break;
        for (const entry of record.entries(seen, limit - entries.length)) entries.push(entry);
        seen = entries.length < limit ? record.last : Number(entries[entries.length - 1].cursor);
        if (entries.length === limit) break;
      }
      this.#refuseIfExpired(seen);
    }
    return { entries, next: String(seen) };
  }

  latestCursor(back: number): string {
    return String(Math.max(this.log.first - 1, this.count - back));
  }

  wake(): void {
    this.#news.emit("news");
  }

  async wait(after: string, signal: AbortSignal): Promise<void> {
    if (parseCursor(after, this.count) < this.count) return;
    await once(this.#news, "news", { signal }).catch((error) => signal.aborted || Promise.reject(error));
  }

  async expire(nowMs: number): Promise<void> {
    const { first } = this.log;
    await this.log.expire(Infinity, KEEP_MS, nowMs);
    if (this.log.first > first) this.forgetCached();
  }

  async rewrite(edit: Edit): Promise<void> {
    await this.flush();
    await this.log.rewrite(edit).finally(() => this.forgetCached());
  }

  forgetCached(): void {
    this.#cached = [];
  }

  /** Resolves once no write is under way. What is not flushed is left to recovery. */
  async settle(): Promise<void> {
    await this.#flushing(() => {});
  }

  /** Records in order, from the first one with a transition after `seen`, as far as one place holds them. */
  async *#recordsAfter(seen: number): AsyncGenerator<TransitionRecord> {
    const cached = this.#cached.find(({ first, last }) => first <= seen + 1 && seen < last);
    if (cached) return yield cached;
    const unstored = (): LogRecord[] =>
      this.#unstored.slice(this.#unstored.findLastIndex(({ sequence }) => sequence <= seen) + 1);
    const runs = seen < this.log.last ? this.log.read(seen + 1) : [unstored()];
    for await (const records of runs) {
      for (const stored of records) {
        const record = new TransitionRecord(stored);
        if (stored.payload.length > LARGE_RECORD_BYTES)
          this.#cached = [record, ...this.#cached].slice(0, CACHED_RECORDS);
        yield record;
      }
    }
  }

  #refuseIfExpired(seen: number): void {
    if (seen >= this.log.first - 1) return;
    const message = `Transitions are kept for 30 days, and some after cursor ${seen} are gone. Read with no cursor to start at the oldest.`;
    throw new ServiceError("cursor_expired", message);
  }
}
