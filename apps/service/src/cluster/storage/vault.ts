import { crc32 } from "node:zlib";
import { jsonSection } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import type { Broker } from "../broker/broker.ts";
import { damaged, persist } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";

const MOST_UNDER_WAY = 8;

/** Bytes of any length in the vault: the numbers of the messages that hold them. */
export interface Blob {
  messages: number[];
  length: number;
  checksum: number;
}

export const parseJson = <Shape>(bytes: Uint8Array): Shape => JSON.parse(new TextDecoder().decode(bytes));

/**
 * Large values on a stream. A value counts once a small message points at it, so a piece that was stored twice, or
 * by a writer that then died, is only waste. Reading needs no consumer, and so works while the brokers regroup.
 */
export class Vault {
  readonly #life: Lifetime;
  readonly #broker: Broker;
  readonly #inTurn = pLimit(MOST_UNDER_WAY);

  constructor(life: Lifetime, broker: Broker) {
    this.#life = life;
    this.#broker = broker;
  }

  async put(folder: string, bytes: Uint8Array): Promise<Blob> {
    const { pieceBytes } = this.#broker;
    const pieces = Array.from({ length: Math.ceil(bytes.length / pieceBytes) }, (_, piece) =>
      bytes.subarray(piece * pieceBytes, (piece + 1) * pieceBytes),
    );
    const messages = await Promise.all(pieces.map((piece) => this.#publish(`${folder}.piece`, piece)));
    return { messages, length: bytes.length, checksum: crc32(bytes) };
  }

  async get({ messages, length, checksum }: Blob, target: Uint8Array = new Uint8Array(length)): Promise<Uint8Array> {
    const { vault } = this.#broker;
    const pieces = await Promise.all(messages.map((message) => this.#inTurn(() => vault.get(this.#life, message))));
    let at = 0;
    for (const [index, piece] of pieces.entries()) {
      if (!piece) throw damaged(vault.name, `has lost message ${messages[index]}`);
      target.set(piece.data, at);
      at += piece.data.length;
    }
    if (crc32(target) === checksum) return target;
    throw damaged(vault.name, `is damaged: the value at message ${messages[0]} fails its checksum`);
  }

  /** Stores a value, and then the message that makes it the folder's. */
  async seal(folder: string, value: unknown): Promise<void> {
    await this.#publish(`${folder}.seal`, jsonSection(await this.put(folder, jsonSection(value))));
  }

  /** The value that a folder was first sealed with. So of those who race to seal one, all learn the same winner. */
  async open<Value>(folder: string): Promise<Value | undefined> {
    const seal = await this.#broker.vault.firstOn(this.#life, this.#subject(`${folder}.seal`));
    return seal && parseJson<Value>(await this.get(parseJson(seal.data)));
  }

  /** The folders directly within one, in order. */
  async list(parent: string, only?: "sealed"): Promise<string[]> {
    const filter = this.#subject(`${parent}.*.${only ? "seal" : "*"}`);
    const subjects = await this.#broker.vault.subjects(this.#life, filter);
    return [...new Set(subjects.map((subject) => `${parent}.${subject.split(".").at(-2)}`))].sort();
  }

  async remove(folder: string): Promise<void> {
    for (const last of ["seal", "piece"]) {
      await this.#broker.vault.purge(this.#life, { filter: this.#subject(`${folder}.${last}`) });
    }
  }

  #publish(path: string, bytes: Uint8Array): Promise<number> {
    return this.#inTurn(() => persist(this.#life, () => this.#broker.vault.publish(bytes, this.#subject(path))));
  }

  #subject(path: string): string {
    return `${this.#broker.vault.subject}.${path}`;
  }
}
