import { jsonSection } from "@ebbline/engine/shard";
import type { LogRecord } from "../../storage/storage.ts";
import { MissingMessageError, RETRY_MS } from "../broker/faults.ts";
import type { Stream } from "../broker/stream.ts";
import type { Lifetime } from "../lifetime.ts";
import { Shelf } from "../storage/shelf.ts";
import { parseJson, sortable, type Vault } from "../storage/vault.ts";
import { Fold, HalfRewrittenError } from "./fold.ts";
import { decodeMessage, encodeMessage, type Message, type Position } from "./message.ts";

const MOST_AHEAD = 128;
const AHEAD_BYTES = 8 << 20;
const MOST_MARKS = 1024;

const BASE = "base";

export interface ArchiveContext {
  life: Lifetime;
  stream: Stream;
  vault: Vault;
  epoch: string;
  /** If the stream has never been written: the sequence that its first record follows. */
  after?: number;
}

/**
 * What a log's stream holds, from any record on. A stream cannot change a message, so one that has been rewritten is
 * erased from it and stands in the vault, as does the place where the log starts once its oldest part has expired.
 */
export class Archive {
  /** Where the log starts. */
  base!: Position;
  readonly #context: ArchiveContext;
  readonly #bases: Shelf;
  readonly #replacements: Shelf;
  /** Places that readers have passed lately, so that one who comes back for its next page need not search. */
  #marks: Position[] = [];
  #replaced = 0;

  constructor(context: ArchiveContext) {
    this.#context = context;
    this.#bases = new Shelf(context.vault, `${context.stream.name}.bases`);
    this.#replacements = new Shelf(context.vault, `${context.stream.name}.replacements`);
  }

  /** Resolves with the number of the stream's last message. */
  async findBase(): Promise<number> {
    const { life, stream, after = 0 } = this.#context;
    const { messages, first_seq: first, last_seq: last } = await stream.state(life);
    const stored = (await this.#bases.keys()).length > 0 && (await this.#bases.get(BASE));
    if (stored) this.base = parseJson(stored);
    else if (messages === 0) this.base = { message: last + 1, record: after, clockMs: 0, epoch: "", due: [] };
    else this.base = (await this.message(first)).head.seen;
    return last;
  }

  /** Drops everything before a place. */
  async cut(position: Position): Promise<void> {
    const { life, stream } = this.#context;
    await this.#bases.put(BASE, sortable(position.message), jsonSection(position));
    this.base = position;
    await stream.dropBefore(life, position.message);
    await this.#bases.tidy();
    await this.tidy();
  }

  /** The message that is in the stream counts for as long as it is there, so a crash between these does no harm. */
  async replace(sequence: number, message: Message): Promise<void> {
    const { life, stream, epoch } = this.#context;
    await this.#replacements.put(String(sequence), `${epoch}-${sortable(this.#replaced++)}`, encodeMessage(message));
    await stream.erase(life, sequence);
  }

  /** Removes the replacements that have themselves been replaced, or have expired. */
  tidy(): Promise<void> {
    return this.#replacements.tidy((sequence) => Number(sequence) < this.base.message);
  }

  remember(position: Position): void {
    if (this.#marks.at(-1) !== position && this.#marks.push(position) > 2 * MOST_MARKS) {
      this.#marks = this.#marks.slice(MOST_MARKS);
    }
  }

  async message(sequence: number): Promise<Message> {
    const { life, stream } = this.#context;
    const bytes = (await stream.get(life, sequence))?.data ?? (await this.#replacements.get(String(sequence)));
    if (bytes) return decodeMessage(bytes);
    throw new MissingMessageError(stream.name, sequence);
  }

  /** A run at a time. The runs grow, so that a short read fetches little and a long one seldom waits. */
  async *messages(from: number, through: number): AsyncGenerator<Message[]> {
    for (let next = from, ahead = 1; next <= through; ) {
      const length = Math.min(ahead, through + 1 - next);
      const run = await Promise.all(Array.from({ length }, (_, index) => this.message(next + index)));
      next += length;
      const bytes = run.flatMap(({ pieces }) => pieces).reduce((total, piece) => total + piece.length, 1);
      ahead = Math.max(1, Math.min(2 * ahead, MOST_AHEAD, Math.floor((length * AHEAD_BYTES) / bytes)));
      yield run;
    }
  }

  /** The records from a sequence on, as far as a message. It starts later if that record has been dropped. */
  async *records(from: number, lastMessage: number): AsyncGenerator<LogRecord[]> {
    for (let next = from; ; ) {
      try {
        const fold = new Fold(await this.search(({ record }) => record < next, lastMessage));
        for await (const messages of this.messages(fold.nextMessage, lastMessage)) {
          const records = messages.flatMap((message) => {
            this.remember(fold.position);
            return fold.take(message)?.filter(({ sequence }) => sequence >= next) ?? [];
          });
          if (records.length === 0) continue;
          next = records[records.length - 1].sequence + 1;
          yield records;
        }
        return;
      } catch (error) {
        const { message } = this.base;
        if (error instanceof MissingMessageError) await this.findBase();
        if (error instanceof HalfRewrittenError) await this.#context.life.sleep(RETRY_MS);
        else if (this.base.message === message) throw error;
      }
    }
  }

  /**
   * A late place that passes a test, or else the base. The test must pass up to some place and fail after it. Writers
   * lag by different amounts, so the place may not be the very last, but it is never a wrong one.
   */
  async search(passes: (position: Position) => boolean, lastMessage: number): Promise<Position> {
    let best = this.base;
    for (const mark of this.#marks) if (mark.message > best.message && passes(mark)) best = mark;
    // Steps double until one goes too far, and then halve.
    for (let low = best.message, high = lastMessage + 1, step = 4; high - low > 1; step *= 2) {
      const probe = Math.min(low + step, Math.floor((low + high) / 2));
      const { seen } = (await this.message(probe)).head;
      if (!passes(seen)) high = probe;
      else [low, best] = [probe, seen.message > best.message ? seen : best];
    }
    return best;
  }
}
