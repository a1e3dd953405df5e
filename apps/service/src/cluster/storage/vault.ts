import { crc32 } from "node:zlib";
import { jsonSection } from "@ebbline/engine/shard";
import pLimit from "p-limit";
import { DamagedDataError } from "../../storage/damage.ts";
import type { Broker } from "../broker/broker.ts";
import { MissingMessageError, persist } from "../broker/faults.ts";
import type { Lifetime } from "../lifetime.ts";
import { joinPieces } from "../log/message.ts";

const MOST_UNDER_WAY = 8;

/** Bytes of any length in the vault: the numbers of the messages that hold them. */
export interface Blob {
  messages: number[];
  pieceBytes: number;
  length: number;
  checksum: number;
}

export const parseJson = <Shape>(bytes: Uint8Array): Shape => JSON.parse(new TextDecoder().decode(bytes));

/** Numbers as names that sort in order. */
export const sortable = (count: number): string => String(count).padStart(16, "0");

/**
 * Large values on a stream, in folders that are subjects. A folder counts once it is sealed by a small message that
 * points at its value, so a piece that was stored twice, or by a writer that then died, is only waste.
 */
export class Vault {
  readonly #life: Lifetime;
  readonly #broker: Broker;
  readonly #inTurn = pLimit(MOST_UNDER_WAY);

  constructor(life: Lifetime, broker: Broker) {
    this.#life = life;
    this.#broker = broker;
  }

  async put(folder: string, bytes: Uint8Array, mostPieceBytes = Infinity): Promise<Blob> {
    const pieceBytes = Math.min(this.#broker.pieceBytes, mostPieceBytes);
    const pieces = Array.from({ length: Math.ceil(bytes.length / pieceBytes) }, (_, piece) =>
      bytes.subarray(piece * pieceBytes, (piece + 1) * pieceBytes),
    );
    const messages = await Promise.all(pieces.map((piece) => this.#publish(`${folder}.piece`, piece)));
    return { messages, pieceBytes, length: bytes.length, checksum: crc32(bytes) };
  }

  async get(blob: Blob, target: Uint8Array = new Uint8Array(blob.length)): Promise<Uint8Array> {
    const { messages, pieceBytes, checksum } = blob;
    const pieces = await this.#fetch(messages);
    for (const [index, piece] of pieces.entries()) target.set(piece, index * pieceBytes);
    if (crc32(target) === checksum) return target;
    const fault = `is damaged: the value at message ${messages[0]} fails its checksum`;
    throw new DamagedDataError(`The stream ${this.#broker.vault.name}`, fault, "Restore it from a backup.");
  }

  /** Part of a value, unchecked. */
  async range({ messages, pieceBytes }: Blob, offset: number, length: number): Promise<Uint8Array> {
    const first = Math.floor(offset / pieceBytes);
    const pieces = await this.#fetch(messages.slice(first, Math.ceil((offset + length) / pieceBytes)));
    const start = offset - first * pieceBytes;
    return new Uint8Array(joinPieces(pieces).subarray(start, start + length));
  }

  /** Stores a value, and then the message that makes it the folder's. */
  async seal(folder: string, bytes: Uint8Array, mostPieceBytes?: number): Promise<void> {
    await this.#publish(`${folder}.seal`, jsonSection(await this.put(folder, bytes, mostPieceBytes)));
  }

  /** What a folder was first sealed with. So of those who race to seal one, all learn the same winner. */
  async sealOf(folder: string): Promise<Blob | undefined> {
    const seal = await this.#broker.vault.firstOn(this.#life, this.#subject(`${folder}.seal`));
    return seal && parseJson(seal.data);
  }

  async json<Value>(folder: string): Promise<Value | undefined> {
    const blob = await this.sealOf(folder);
    return blob && parseJson<Value>(await this.get(blob));
  }

  /** The names of the folders directly within one, in order. */
  async list(parent: string, only?: "sealed"): Promise<string[]> {
    const filter = this.#subject(`${parent}.*.${only ? "seal" : "*"}`);
    const subjects = await this.#broker.vault.subjects(this.#life, filter);
    return [...new Set(subjects.map((subject) => subject.split(".").at(-2) as string))].sort();
  }

  /**
   * Has the broker overwrite a folder's messages, since merely removing would leave them in its files, and they may hold what
   * is later erased. `contents` are the values in it besides its own, which spares looking for them.
   */
  async remove(folder: string, contents: Blob[] = []): Promise<void> {
    const { vault } = this.#broker;
    const own = await this.sealOf(folder);
    await this.#eraseAll(`${folder}.seal`);
    const known = [...contents, ...(own ? [own] : [])].flatMap(({ messages }) => messages);
    await Promise.all(known.map((message) => this.#inTurn(() => vault.erase(this.#life, message))));
    await this.#eraseAll(`${folder}.piece`);
  }

  async #eraseAll(path: string): Promise<void> {
    const { vault } = this.#broker;
    const first = (): ReturnType<typeof vault.firstOn> => vault.firstOn(this.#life, this.#subject(path));
    for (let message = await first(); message; message = await first()) await vault.erase(this.#life, message.seq);
  }

  #fetch(messages: number[]): Promise<Uint8Array[]> {
    const { vault } = this.#broker;
    const fetch = async (message: number): Promise<Uint8Array> => {
      const piece = await vault.get(this.#life, message);
      if (piece) return piece.data;
      throw new MissingMessageError(vault.name, message);
    };
    return Promise.all(messages.map((message) => this.#inTurn(fetch, message)));
  }

  #publish(path: string, bytes: Uint8Array): Promise<number> {
    return this.#inTurn(() => persist(this.#life, () => this.#broker.vault.publish(bytes, this.#subject(path))));
  }

  #subject(path: string): string {
    return `${this.#broker.vault.subject}.${path}`;
  }
}
