import { SLOT_COUNT, type SlotRange, slotOfEntity, slotRange } from "@ebbline/engine/shard";
import { errors, type Msg } from "@nats-io/transport-node";
import { ServiceError } from "../../service-error.ts";
import { fromPlainError, type PlainError, toPlainError } from "../../shards/thrown.ts";
import type { Broker } from "../broker/broker.ts";
import { isPassing, RETRY_MS } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";
import type { Term } from "../membership/roster.ts";
import { Incoming, Outgoing } from "./calls.ts";
import { Parcels } from "./parcels.ts";

/** A call with no reply for this long is sent again. The repeat only asks for the reply. */
const REPEAT_MS = 1_500;

type Handler = (...args: never[]) => unknown;
type Call = [id: number, name: string, args: unknown[], closed: number[]];
type Reply = { result: unknown } | { thrown: PlainError; retryAfterMs?: number };

interface Answer {
  /** The latest message to have asked. */
  asker: Msg;
  reply: () => Uint8Array;
}

/** A handler as another member calls it. */
export type Remote<Of extends Handler> = (member: number, ...args: Parameters<Of>) => Promise<Awaited<ReturnType<Of>>>;

/**
 * Calls between the members of one term, who are known by their places in it. The subjects carry the epoch, so no
 * call crosses terms. A call is repeated until it is answered or the term ends, and its handler runs only once.
 */
export class Peers {
  readonly life: Lifetime;
  readonly self: number;
  /** Every member's place, this one's included. */
  readonly all: number[];
  readonly others: number[];
  readonly #broker: Broker;
  readonly #prefix: string;
  readonly #parcels: Parcels;
  readonly #owners = new Uint8Array(SLOT_COUNT);
  readonly #handlers = new Map<string, Handler>();
  /** By member. */
  readonly #outgoing: Outgoing[];
  readonly #incoming: Incoming<Answer>[];

  constructor(life: Lifetime, broker: Broker, term: Term, node: string) {
    this.life = life;
    this.self = term.members.indexOf(node);
    this.all = term.members.map((_, member) => member);
    this.others = this.all.filter((member) => member !== this.self);
    this.#broker = broker;
    this.#prefix = `${broker.name}.peers.${term.epoch}`;
    this.#parcels = new Parcels(broker.pieceBytes);
    this.#outgoing = this.all.map(() => new Outgoing());
    this.#incoming = this.all.map(() => new Incoming());
    for (const member of this.all) this.#owners.fill(member, this.slotsOf(member).from, this.slotsOf(member).to);
  }

  slotsOf(member: number): SlotRange {
    return slotRange(member, this.all.length);
  }

  /** The member that holds an entity, or stands for any other name. */
  ownerOf(name: string): number {
    return this.#owners[slotOfEntity(name)];
  }

  /** Every member defines the same names. Returns the way to call any member's handler, this one's too. */
  define<Of extends Handler>(name: string, handler: Of): Remote<Of> {
    this.#handlers.set(name, handler);
    const call = async (member: number, ...args: Parameters<Of>): Promise<unknown> =>
      member === this.self ? handler(...args) : this.life.race(this.#call(member, name, args));
    return call as Remote<Of>;
  }

  /** As `define`, for a handler that runs on every member. It waits for all of them, even if one fails. */
  everywhere<Of extends Handler>(
    name: string,
    handler: Of,
  ): (...args: Parameters<Of>) => Promise<Awaited<ReturnType<Of>>[]> {
    const call = this.define(name, handler);
    return async (...args) => {
      const calls = this.all.map((member) => call(member, ...args));
      await Promise.allSettled(calls);
      return Promise.all(calls);
    };
  }

  /** Starts to answer. Until then, the others' calls wait. */
  listen(): void {
    const subscription = this.#broker.connection.subscribe(`${this.#prefix}.${this.self}.*.*`, {
      callback: (error, message) => {
        if (!error) this.#answer(message).catch((fault) => isPassing(fault) || this.life.end(fault));
      },
    });
    void this.life.ended.then(() => subscription.unsubscribe());
  }

  #call(member: number, name: string, args: unknown[]): Promise<unknown> {
    return this.#outgoing[member].number((id, closed) =>
      this.#repeat(member, this.#parcels.pack([id, name, args, closed] satisfies Call)),
    );
  }

  async #repeat(member: number, call: () => Uint8Array): Promise<unknown> {
    for (;;) {
      let reply: Reply | undefined;
      try {
        reply = await this.#unpack<Reply>(member, await this.#request(member, "call", call()));
      } catch (error) {
        if (!isPassing(error)) throw error;
        if (!(error instanceof errors.TimeoutError)) await this.life.sleep(RETRY_MS);
      }
      this.life.signal.throwIfAborted();
      if (reply && "result" in reply) return reply.result;
      if (reply) throw errorOf(reply);
    }
  }

  async #answer(message: Msg): Promise<void> {
    const [kind, from] = message.subject.split(".").slice(-2);
    if (kind === "piece") return void message.respond(this.#parcels.piece(...message.json<[number, number]>()));
    const call = await this.#unpack<Call>(Number(from), message.data);
    if (!call) return;
    const [id, name, args, closed] = call;
    const answer = this.#incoming[Number(from)].take(id, closed);
    if (!answer) return;
    const isRepeat = answer.asker !== undefined;
    answer.asker = message;
    if (!isRepeat) answer.reply = this.#parcels.pack(await this.#run(name, args));
    if (answer.reply && !this.life.isOver) answer.asker.respond(answer.reply());
  }

  async #run(name: string, args: unknown[]): Promise<Reply> {
    try {
      return { result: await this.#handlers.get(name)?.(...(args as never[])) };
    } catch (error) {
      return { thrown: toPlainError(error), retryAfterMs: (error as ServiceError).retryAfterMs };
    }
  }

  async #unpack<Value>(sender: number, packed: Uint8Array): Promise<Value | undefined> {
    const fetch = (...piece: number[]): Promise<Uint8Array> => this.#request(sender, "piece", JSON.stringify(piece));
    return (await Parcels.unpack<Value>(packed, fetch))?.value;
  }

  async #request(member: number, kind: "call" | "piece", data: Uint8Array | string): Promise<Uint8Array> {
    const subject = `${this.#prefix}.${member}.${kind}.${this.self}`;
    return (await this.#broker.connection.request(subject, data, { timeout: REPEAT_MS })).data;
  }
}

function errorOf({ thrown, retryAfterMs }: Extract<Reply, { thrown: unknown }>): Error {
  if (thrown.name !== "ServiceError") return fromPlainError(thrown);
  return new ServiceError(thrown.code as ServiceError["code"], thrown.message, { retryAfterMs });
}
