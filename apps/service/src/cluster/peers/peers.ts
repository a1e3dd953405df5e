import { SLOT_COUNT, type SlotRange, slotOfEntity, slotRange } from "@ebbline/engine/shard";
import { errors, type Msg } from "@nats-io/transport-node";
import { ServiceError } from "../../service-error.ts";
import { fromPlainError, type PlainError, toPlainError } from "../../shards/thrown.ts";
import type { Broker } from "../broker/broker.ts";
import { isPassing, RETRY_MS } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";
import type { Term } from "../membership/roster.ts";
import { Parcels } from "./parcels.ts";

/** A call with no reply for this long is sent again. If it is still under way, the repeat only waits for it. */
const REPEAT_MS = 1_500;

type Handler = (...args: never[]) => unknown;
type Call = [id: number, name: string, args: unknown[]];
type Reply = { result: unknown } | { thrown: PlainError; retryAfterMs?: number };

/** A handler as another member calls it. */
export type Remote<Of extends Handler> = (member: number, ...args: Parameters<Of>) => Promise<Awaited<ReturnType<Of>>>;

/**
 * Calls between the members of one term, who are known by their places in it. The subjects carry the epoch, so no
 * call crosses terms. A call is repeated until it is answered or the term ends, so a handler must be safe to repeat.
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
  readonly #underWay = new Map<string, { asker: Msg }>();
  #calls = 0;

  constructor(life: Lifetime, broker: Broker, term: Term, node: string) {
    this.life = life;
    this.self = term.members.indexOf(node);
    this.all = term.members.map((_, member) => member);
    this.others = this.all.filter((member) => member !== this.self);
    this.#broker = broker;
    this.#prefix = `${broker.name}.peers.${term.epoch}`;
    this.#parcels = new Parcels(broker.pieceBytes);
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

  async #call(member: number, name: string, args: unknown[]): Promise<unknown> {
    const call: Call = [this.#calls++, name, args];
    for (;;) {
      let reply: Reply | undefined;
      try {
        reply = await this.#unpack<Reply>(member, await this.#request(member, "call", this.#parcels.pack(call)));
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
    const [id, name, args] = call;
    const key = `${from}.${id}`;
    const earlier = this.#underWay.get(key);
    if (earlier) {
      earlier.asker = message;
      return;
    }

    const work = { asker: message };
    let reply: Reply;
    this.#underWay.set(key, work);
    try {
      reply = { result: await this.#handlers.get(name)?.(...(args as never[])) };
    } catch (error) {
      reply = { thrown: toPlainError(error), retryAfterMs: (error as ServiceError).retryAfterMs };
    }
    this.#underWay.delete(key);
    if (!this.life.isOver) work.asker.respond(this.#parcels.pack(reply));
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
