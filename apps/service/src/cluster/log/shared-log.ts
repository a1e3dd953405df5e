import type { Edit, LogRecord } from "../../storage/storage.ts";
import { unavailable } from "../lifetime.ts";
import { Archive, type ArchiveContext } from "./archive.ts";
import { Feed } from "./feed.ts";
import { Fold } from "./fold.ts";
import type { Message, Position } from "./message.ts";
import { rewrite } from "./rewrite.ts";
import { Writer } from "./writer.ts";

export interface LogOptions extends ArchiveContext {
  pieceBytes: number;
  writer: number;
}

/** A log of records on a stream, which the members of one term all write and all follow. Both logs are made of one. */
export class SharedLog {
  readonly writer: Writer;
  /** Is given each record as it comes. */
  follower?: (records: LogRecord[]) => void;
  readonly #options: LogOptions;
  readonly #archive: Archive;
  readonly #fold: Fold;
  readonly #feed: Feed;

  private constructor(options: LogOptions, archive: Archive, start: Position) {
    const { life, stream } = options;
    this.#options = options;
    this.#archive = archive;
    this.#fold = new Fold(start);
    this.#feed = new Feed(life, stream, archive, start.message, (message) => this.#take(message));
    this.writer = new Writer({
      ...options,
      seen: () => this.#fold.position,
      unread: () => this.#fold.nextMessage,
      stored: (sequence) => this.#feed.expect(sequence),
    });
  }

  /** Resolves once no earlier term can add to the log, and all that they did add is known. */
  static async open(options: LogOptions): Promise<SharedLog> {
    const archive = new Archive(options);
    const last = await archive.findBase();
    const { base } = archive;
    const seen = last < base.message ? base : (await archive.message(last)).head.seen;
    const log = new SharedLog(options, archive, seen.message > base.message ? seen : base);
    await log.writer.mark();
    return log;
  }

  get first(): number {
    return this.#archive.base.record + 1;
  }

  get last(): number {
    return this.#fold.lastRecord;
  }

  get bytes(): number {
    return this.#feed.bytes;
  }

  /** For a log with one writer, whose records come with their sequences. One call at a time. */
  async appendNumbered(records: LogRecord[]): Promise<void> {
    const spanOf = (index: number): number => records[index].sequence - (records[index - 1]?.sequence ?? this.last);
    await Promise.all(records.map(({ payload, atMs }, index) => this.writer.append(payload, atMs, spanOf(index))));
  }

  /** The records from a sequence on, a run at a time. It starts later if that one has been dropped. */
  read(from: number): AsyncGenerator<LogRecord[]> {
    return this.#archive.records(from, this.#fold.nextMessage - 1);
  }

  /** Drops the oldest records, as far as they end by `through` and are older than `keepMs`. */
  async expire(through: number, keepMs: number, nowMs: number): Promise<void> {
    const isSpent = ({ record, clockMs }: Position): boolean => record <= through && clockMs <= nowMs - keepMs;
    if (this.last < this.first) return;
    const cut = await this.#archive.search(isSpent, this.#fold.nextMessage - 1);
    if (cut.record < this.first) return;
    await this.#keepEnd();
    await this.#archive.cut(cut);
  }

  /** Puts every record so far through `edit`, oldest first, and keeps no copy of an old payload. */
  async rewrite(edit: Edit): Promise<void> {
    const lastMessage = this.#fold.nextMessage - 1;
    await this.#keepEnd();
    await rewrite(this.#archive, lastMessage, edit);
  }

  /** So that the stream's last message is never one that is removed, and its end does not rest on the broker's index. */
  #keepEnd(): Promise<void> {
    return this.writer.mark();
  }

  #take(message: Message): void {
    const { life, epoch, writer } = this.#options;
    const { head } = message;
    if (head.epoch > epoch) {
      life.end(unavailable("This node has been replaced, and is joining the cluster again."));
      return;
    }
    const records = this.#fold.take(message);
    this.#archive.remember(this.#fold.position);
    if (records && head.epoch === epoch && head.writer === writer) this.writer.confirm(records);
    this.writer.checkOldest();
    if (records?.length) this.follower?.(records);
  }
}
