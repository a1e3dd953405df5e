import pDefer, { type DeferredPromise } from "p-defer";
import type { LogRecord } from "../../storage/storage.ts";
import { isPassing, RETRY_MS } from "../broker/faults.ts";
import type { Stream } from "../broker/stream.ts";
import type { Lifetime } from "../lifetime.ts";
import { encodeMessage, type Head, type Position } from "./message.ts";

/** Small records wait for one of these to come back, and then share a message: group commit. */
const MOST_SMALL_UNDER_WAY = 2;
const MOST_UNDER_WAY = 8;
/** Keeps a head within the room that is left for framing. */
const MOST_RECORDS_A_MESSAGE = 512;

export interface WriterContext {
  life: Lifetime;
  stream: Stream;
  pieceBytes: number;
  epoch: string;
  writer: number;
  seen(): Position;
  /** The number of the first message that has yet to be read back. */
  unread(): number;
  /** Called with each number that the broker gives a message. */
  stored(sequence: number): void;
}

interface Waiting {
  unsent: Uint8Array;
  end: Head["ends"][number];
  done: DeferredPromise<number>;
}

interface Sent {
  bytes: Uint8Array;
  /** The number that the broker gave it when it was last sent, once that is known. */
  storedAt?: number;
  /** Called with its records once it counts. */
  confirm(records: LogRecord[]): void;
}

/**
 * One machine's messages to a log. A message is done only once it has been read back and found to count. After any
 * failure all that are not done go again, in order, and the `Fold` drops whichever got through the first time.
 * To be acknowledged and not count is a failure too: across a reconnect, a message may overtake the one before it.
 */
export class Writer {
  messagesTotal = 0;
  /** Set from a failure until a message gets through. */
  trouble?: { error: Error; sinceMs: number };
  readonly #context: WriterContext;
  readonly #waiting: Waiting[] = [];
  readonly #underWay: Sent[] = [];
  #waitingBytes = 0;
  #isPlanned = false;
  #isPausing = false;
  #round = 0;

  constructor(context: WriterContext) {
    this.#context = context;
  }

  /** Resolves with the record's sequence. */
  append(payload: Uint8Array, atMs: number, span: number): Promise<number> {
    const done = pDefer<number>();
    const { life } = this.#context;
    this.#waiting.push({ unsent: payload, end: [atMs, span], done });
    this.#waitingBytes += payload.length;
    this.#plan();
    return life.race(done.promise);
  }

  /** Sends a message with no record. Resolves once it counts, and so everything before it has been read. */
  mark(): Promise<void> {
    return this.#context.life.race(new Promise((resolve) => this.#send([], [], () => resolve())));
  }

  /** Call when one of this writer's messages has counted. */
  confirm(records: LogRecord[]): void {
    this.trouble = undefined;
    this.#underWay.shift()?.confirm(records);
    this.#plan();
  }

  /** Call after each message that is read back. Nothing else would show that one was stored in vain. */
  checkOldest(): void {
    const { life, unread } = this.#context;
    const storedAt = this.#underWay[0]?.storedAt ?? Infinity;
    if (storedAt < unread() && !this.#isPausing) life.run(this.#sendAgain(new Error("a message is out of order")));
  }

  #plan(): void {
    if (this.#isPlanned || this.#waiting.length === 0) return;
    this.#isPlanned = true;
    setImmediate(() => {
      this.#isPlanned = false;
      while (this.#waiting.length > 0 && this.#hasRoom()) this.#cut();
    });
  }

  #hasRoom(): boolean {
    const isFull = this.#waitingBytes >= this.#context.pieceBytes || this.#waiting.length >= MOST_RECORDS_A_MESSAGE;
    return this.#underWay.length < (isFull ? MOST_UNDER_WAY : MOST_SMALL_UNDER_WAY);
  }

  /** A record is split only if no message could hold it, so that readers seldom have one half read. */
  #cut(): void {
    const { pieceBytes } = this.#context;
    let room = pieceBytes;
    let count = 0;
    for (const { unsent } of this.#waiting) {
      if (unsent.length > room || count === MOST_RECORDS_A_MESSAGE) break;
      room -= unsent.length;
      count++;
    }
    const ended = this.#waiting.splice(0, count);
    const pieces = ended.map(({ unsent }) => unsent);
    if (count === 0) {
      const [large] = this.#waiting;
      pieces.push(large.unsent.subarray(0, pieceBytes));
      large.unsent = large.unsent.subarray(pieceBytes);
    }
    for (const piece of pieces) this.#waitingBytes -= piece.length;
    const ends = ended.map(({ end }) => end);
    this.#send(ends, pieces, (records) => {
      for (const [index, { done }] of ended.entries()) done.resolve(records[index].sequence);
    });
  }

  #send(ends: Head["ends"], pieces: Uint8Array[], confirm: Sent["confirm"]): void {
    const { epoch, writer, seen } = this.#context;
    const head = { epoch, writer, number: this.messagesTotal++, seen: seen(), ends };
    const sent = { bytes: encodeMessage({ head, pieces }), confirm };
    this.#underWay.push(sent);
    if (!this.#isPausing) this.#publish(sent);
  }

  #publish(sent: Sent): void {
    const { life, stream, stored } = this.#context;
    const round = this.#round;
    if (life.isOver) return;
    const acknowledged = (sequence: number): void => {
      stored(sequence);
      if (round === this.#round) sent.storedAt = sequence;
      this.checkOldest();
    };
    sent.storedAt = undefined;
    stream.publish(sent.bytes).then(acknowledged, (error) => {
      if (!isPassing(error)) life.end(error);
      else if (round === this.#round && this.#underWay.includes(sent)) life.run(this.#sendAgain(error));
    });
  }

  async #sendAgain(error: Error): Promise<void> {
    this.#round++;
    this.#isPausing = true;
    this.trouble = { error, sinceMs: this.trouble?.sinceMs ?? performance.now() };
    await this.#context.life.sleep(RETRY_MS);
    this.#isPausing = false;
    for (const sent of this.#underWay) this.#publish(sent);
  }
}
