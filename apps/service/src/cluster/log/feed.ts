import type { Stream } from "../broker/stream.ts";
import type { Lifetime } from "../lifetime.ts";
import type { Archive } from "./archive.ts";
import { decodeMessage, type Message } from "./message.ts";

const LOOK_GAP_MS = 1_000;
/** A message's acknowledgement and its echo come by different ways, so a gap this young may yet close by itself. */
const ECHO_WAIT_MS = 20;

/** A stream's messages as they come, in order and with no gap. The broker's echo brings most, and the rest are fetched. */
export class Feed {
  /** The stream's size, as last seen. */
  bytes = 0;
  readonly #life: Lifetime;
  readonly #stream: Stream;
  readonly #archive: Archive;
  readonly #take: (message: Message) => void;
  readonly #early = new Map<number, Message>();
  #next: number;
  #stored = 0;
  #isFetching = false;

  constructor(life: Lifetime, stream: Stream, archive: Archive, from: number, take: (message: Message) => void) {
    this.#life = life;
    this.#stream = stream;
    this.#archive = archive;
    this.#take = take;
    this.#next = from;
    const echoes = stream.listen((sequence, bytes) => {
      try {
        this.#hear(sequence, decodeMessage(bytes));
      } catch (error) {
        life.end(error as Error);
      }
    });
    void life.ended.then(() => echoes.unsubscribe());
    life.run(this.#keepLooking());
  }

  /** Tells it that the stream reaches at least this far. */
  expect(sequence: number): void {
    this.#stored = Math.max(this.#stored, sequence);
    if (this.#stored >= this.#next && !this.#isFetching) this.#life.run(this.#fetchMissing());
  }

  #hear(sequence: number, message: Message): void {
    if (sequence < this.#next || this.#life.isOver) return;
    this.#early.set(sequence, message);
    for (let due = this.#early.get(this.#next); due; due = this.#early.get(this.#next)) {
      this.#stream.highest = Math.max(this.#stream.highest, this.#next);
      this.#early.delete(this.#next++);
      this.#take(due);
    }
    this.expect(sequence);
  }

  async #fetchMissing(): Promise<void> {
    this.#isFetching = true;
    while (this.#stored >= this.#next) {
      const through = this.#stored;
      await this.#life.sleep(ECHO_WAIT_MS);
      let sequence = this.#next;
      for await (const messages of this.#archive.messages(sequence, through)) {
        for (const message of messages) this.#hear(sequence++, message);
        if (this.#next > sequence) break;
      }
    }
    this.#isFetching = false;
  }

  /** Nothing else would show that the very last echo was lost. */
  async #keepLooking(): Promise<void> {
    for (;;) {
      const state = await this.#stream.look();
      this.bytes = state?.bytes ?? this.bytes;
      if (state) this.expect(state.last_seq);
      await this.#life.sleep(LOOK_GAP_MS);
    }
  }
}
