import type { LogRecord } from "../../storage/storage.ts";
import type { Stream } from "../broker/stream.ts";
import { type Lifetime, unavailable } from "../lifetime.ts";
import { Archive } from "./archive.ts";
import { Feed } from "./feed.ts";
import { Fold } from "./fold.ts";
import type { Message, Position } from "./message.ts";
import { Writer } from "./writer.ts";

export interface LogOptions {
  life: Lifetime;
  stream: Stream;
  pieceBytes: number;
  epoch: string;
  writer: number;
  /** If the stream is empty: the sequence that its first record follows. */
  after?: number;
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
      stored: (sequence) => this.#feed.expect(sequence),
    });
  }

  /** Resolves once no earlier term can add to the log, and all that they did add is known. */
  static async open(options: LogOptions): Promise<SharedLog> {
    const { life, stream, after = 0 } = options;
    const archive = new Archive(life, stream);
    const { messages, last_seq: last } = await stream.state(life);
    let start: Position = { message: last + 1, record: after, clockMs: 0, epoch: "", due: [] };
    if (messages > 0) {
      const [{ head }] = await Promise.all([archive.message(last), archive.findBase()]);
      start = head.seen.message > archive.base.message ? head.seen : archive.base;
    }
    const log = new SharedLog(options, archive, start);
    await log.writer.mark();
    if (messages === 0) await archive.findBase();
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
    const { life, stream } = this.#options;
    const isSpent = ({ record, clockMs }: Position): boolean => record <= through && clockMs <= nowMs - keepMs;
    const { position } = this.#fold;
    if (position.record < this.first) return;
    // The log may be cut only where a message says, and none tells of the very end.
    if (isSpent(position)) await this.writer.mark();
    const cut = isSpent(position) ? position : await this.#archive.search(isSpent, position.message - 1, "told");
    if (cut.record < this.first) return;
    await stream.purge(life, { seq: cut.message });
    await this.#archive.findBase();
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
    if (!records) return;
    if (head.epoch === epoch && head.writer === writer) this.writer.confirm(records);
    if (records.length > 0) this.follower?.(records);
  }
}
