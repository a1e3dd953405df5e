import type { JetStreamClient, JetStreamManager, StoredMsg, StreamState } from "@nats-io/jetstream";
import type { NatsConnection, Subscription } from "@nats-io/transport-node";
import type { Lifetime } from "../lifetime.ts";
import { isPassing, isStreamMissing, persist, RETRY_MS, StreamBehindError } from "./faults.ts";

/** A leader that is new, or deposed and yet to learn so, may report an old end for a moment. */
const LOOKS_BEFORE_BEHIND = 4;
const DELETES_AT_ONCE = 32;

export interface Api {
  connection: NatsConnection;
  client: JetStreamClient;
  manager: JetStreamManager;
}

/** The subject on which the broker repeats each message of a stream, once it is stored. */
export const echoOf = (subject: string): string => `${subject}.stored`;

/**
 * A JetStream stream, used only for what every version of it does right: it puts messages in one order, and hands
 * each back by its number. There are no consumers, whose state must itself outlive a broker, and no conditional
 * publishes, of which 2.9 may accept two that conflict (nats-server#4320).
 */
export class Stream {
  readonly name: string;
  readonly subject: string;
  /** The highest number that this process has seen stored. */
  highest = 0;
  readonly #api: Api;
  #looksBehind = 0;

  constructor(api: Api, name: string, subject: string) {
    this.#api = api;
    this.name = name;
    this.subject = subject;
  }

  /** One try. Resolves with the message's number once a quorum has it. If it rejects, it may be stored all the same. */
  async publish(bytes: Uint8Array, subject = this.subject): Promise<number> {
    const seen = this.highest;
    const { seq } = await this.#api.client.publish(subject, bytes, { retries: 1 });
    if (seq <= seen) throw new StreamBehindError(this.name, `has stored a new message as number ${seq}`, seen);
    this.highest = Math.max(this.highest, seq);
    return seq;
  }

  /** Messages as they are stored, as far as they get through: a broken connection or a change of leader drops some. */
  listen(hear: (sequence: number, bytes: Uint8Array) => void): Subscription {
    return this.#api.connection.subscribe(echoOf(this.subject), {
      callback: (error, message) => {
        if (!error) hear(Number(message.headers?.get("Nats-Sequence")), message.data);
      },
    });
  }

  /**
   * A message that is known to have been stored, or undefined if it has been removed since. Always from the leader:
   * direct reads are dealt to every replica, even one that hangs, lags or has strayed from the others.
   */
  async get(life: Lifetime, seq: number): Promise<StoredMsg | undefined> {
    const ask = (): Promise<StoredMsg | null> =>
      persist(life, () => this.#api.manager.streams.getMessage(this.name, { seq }));
    for (;;) {
      const found = await ask();
      if (found) return found;
      // A new leader may have yet to apply it.
      if (seq <= (await this.state(life)).last_seq) return (await ask()) ?? undefined;
      await life.sleep(RETRY_MS);
    }
  }

  async firstOn(life: Lifetime, subject: string): Promise<StoredMsg | undefined> {
    const query = { seq: 1, next_by_subj: subject };
    return (await persist(life, () => this.#api.manager.streams.getMessage(this.name, query))) ?? undefined;
  }

  async state(life: Lifetime): Promise<StreamState> {
    return (await persist(life, () => this.#api.manager.streams.info(this.name))).state;
  }

  /** Those that match a filter and hold a message. */
  async subjects(life: Lifetime, filter: string): Promise<string[]> {
    const info = await persist(life, () => this.#api.manager.streams.info(this.name, { subjects_filter: filter }));
    return Object.keys(info.state.subjects ?? {});
  }

  /** One look at the stream, or undefined if the broker is away. Rejects once it has stayed behind this process. */
  async look(): Promise<StreamState | undefined> {
    const seen = this.highest;
    let state: StreamState | undefined;
    try {
      ({ state } = await this.#api.manager.streams.info(this.name));
    } catch (error) {
      if (!isPassing(error)) throw error;
      if (!isStreamMissing(error)) return undefined;
    }
    this.#looksBehind = state && state.last_seq >= seen ? 0 : this.#looksBehind + 1;
    if (this.#looksBehind < LOOKS_BEFORE_BEHIND) return state;
    throw new StreamBehindError(this.name, state ? `ends at message ${state.last_seq}` : "is gone", seen);
  }

  /** Removes a message, and has the broker overwrite it in its files. */
  erase(life: Lifetime, sequence: number): Promise<void> {
    return this.#delete(life, sequence, true);
  }

  /**
   * Removes the messages before a number, one by one. A purge would be one call, but a 2.9 replica that restarts
   * replays it as a purge of everything that the stream then held (nats-server#4196).
   */
  async dropBefore(life: Lifetime, sequence: number, overwrites = false): Promise<void> {
    const { messages, first_seq: first } = await this.state(life);
    for (let from = first; messages > 0 && from < sequence; from += DELETES_AT_ONCE) {
      const length = Math.min(DELETES_AT_ONCE, sequence - from);
      await Promise.all(Array.from({ length }, (_, index) => this.#delete(life, from + index, overwrites)));
    }
  }

  async #delete(life: Lifetime, seq: number, overwrites: boolean): Promise<void> {
    const { streams } = this.#api.manager;
    await persist(life, () =>
      streams.deleteMessage(this.name, seq, overwrites).catch(async (error) => {
        // The broker has several errors for one that is gone already.
        if (await streams.getMessage(this.name, { seq })) throw error;
      }),
    );
  }
}
