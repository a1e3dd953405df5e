import type { LogRecord } from "../../storage/storage.ts";
import { damaged } from "../broker/faults.ts";
import type { Stream } from "../broker/stream.ts";
import type { Lifetime } from "../lifetime.ts";
import { Fold } from "./fold.ts";
import { decodeMessage, type Message, type Position } from "./message.ts";

const MOST_AHEAD = 128;
const AHEAD_BYTES = 8 << 20;
const MOST_MARKS = 1024;

/** A message has been removed, as those at the start of a log are when they expire. */
export class MissingMessageError extends Error {}

/** Reads what a log's stream holds, from any record on. */
export class Archive {
  /** Where the log starts. */
  base!: Position;
  readonly #life: Lifetime;
  readonly #stream: Stream;
  /** Places that readers have passed lately, so that one who comes back for its next page need not search. */
  #marks: Position[] = [];

  constructor(life: Lifetime, stream: Stream) {
    this.#life = life;
    this.#stream = stream;
  }

  /** A log is only ever cut at a place that one of its messages tells of, so the start needs no record of its own. */
  async findBase(): Promise<void> {
    const { first_seq: first, last_seq: last } = await this.#stream.state(this.#life);
    for await (const messages of this.messages(first, last)) {
      const found = messages.find(({ head }) => head.seen.message === first);
      if (!found) continue;
      this.base = found.head.seen;
      this.#marks = this.#marks.filter(({ message }) => message >= first);
      return;
    }
    throw damaged(this.#stream.name, `has lost the messages before ${first}`);
  }

  remember(position: Position): void {
    if (this.#marks.at(-1) !== position && this.#marks.push(position) > 2 * MOST_MARKS) {
      this.#marks = this.#marks.slice(MOST_MARKS);
    }
  }

  async message(sequence: number): Promise<Message> {
    const stored = await this.#stream.get(this.#life, sequence);
    if (stored) return decodeMessage(stored.data);
    throw new MissingMessageError(damaged(this.#stream.name, `has lost message ${sequence}`).message);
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
        if (this.base.message === message) throw error;
      }
    }
  }

  /**
   * A late place that passes a test, or else the base. The test must pass up to some place and fail after it. Writers
   * lag by different amounts, so the place may not be the very last, but it is never a wrong one. With "told",
   * it is one that a message tells of.
   */
  async search(passes: (position: Position) => boolean, lastMessage: number, only?: "told"): Promise<Position> {
    let best = this.base;
    for (const mark of only ? [] : this.#marks) if (mark.message > best.message && passes(mark)) best = mark;
    // Steps double until one goes too far, and then halve.
    for (let low = best.message, high = lastMessage + 1, step = 4; high - low > (only ? 1 : 4); step *= 2) {
      const probe = Math.min(low + step, Math.floor((low + high) / 2));
      const { seen } = (await this.message(probe)).head;
      if (!passes(seen)) high = probe;
      else [low, best] = [probe, seen.message > best.message ? seen : best];
    }
    return best;
  }
}
