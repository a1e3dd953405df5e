import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import pLimit from "p-limit";
import type { LoggedTransition } from "../service.ts";
import type { Outbox } from "./storage.ts";

const CIPHER = "aes-256-gcm";

type Sealed = [nonce: string, text: string, tag: string];

export interface Letter {
  reader: string;
  cursor: number;
  untilMs: number;
  sealed: Sealed;
}

export type Addressee = [reader: string, key: Buffer];

/** The part of an outbox that is never stored, and lasts as long as its process. */
export class OutboxMemory {
  /** By reader. */
  readonly keys = new Map<string, Buffer>();
  readonly farewells = new Map<string, LoggedTransition>();
}

/** What an outbox does wherever its letters are stored: it seals them, opens them, and keeps only those that are owed. */
export abstract class SealedOutbox implements Outbox {
  readonly farewells: Map<string, LoggedTransition>;
  readonly #keys: Map<string, Buffer>;
  readonly #inTurn = pLimit(1);
  #letters: Letter[];

  protected constructor(letters: Letter[], { keys, farewells } = new OutboxMemory()) {
    this.#letters = letters;
    this.#keys = keys;
    this.farewells = farewells;
  }

  get letters(): readonly Letter[] {
    return this.#letters;
  }

  admit(reader: string, secret: string): LoggedTransition[] {
    const key = hash("sha256", `outbox ${secret}`, "buffer");
    this.#keys.set(reader, key);
    return this.#letters.flatMap((letter) => (letter.reader === reader && unseal(letter.sealed, key)) || []);
  }

  keep(entries: LoggedTransition[], untilMsOf: (entry: LoggedTransition) => number): Promise<void> {
    return this.#inTurn(async () => {
      const letters = (await this.addressees()).flatMap(([reader, key]) =>
        entries.map((entry) => ({
          reader,
          cursor: Number(entry.cursor),
          untilMs: untilMsOf(entry),
          sealed: seal(entry, key),
        })),
      );
      await this.#replace([...this.#letters, ...(await this.#owed(letters))]);
    });
  }

  expire(nowMs: number): Promise<void> {
    return this.#inTurn(async () => {
      await this.#replace(await this.#owed(this.#letters.filter(({ untilMs }) => untilMs > nowMs)));
    });
  }

  async close(): Promise<void> {
    await this.#inTurn(() => {});
  }

  protected async addressees(): Promise<Addressee[]> {
    return [...this.#keys];
  }

  /** A reader's cursor, if it has one. */
  protected abstract placeOf(reader: string): Promise<string | undefined>;

  /** Puts these in the place of all that are stored, in one step. */
  protected abstract store(letters: Letter[]): Promise<void>;

  async #owed(letters: Letter[]): Promise<Letter[]> {
    const places = new Map<string, number>();
    for (const { reader } of letters) if (!places.has(reader)) places.set(reader, Number(await this.placeOf(reader)));
    return letters.filter(({ reader, cursor }) => Number(places.get(reader)) < cursor);
  }

  async #replace(letters: Letter[]): Promise<void> {
    if (letters.length === this.#letters.length) return;
    await this.store(letters);
    this.#letters = letters;
  }
}

function seal(entry: LoggedTransition, key: Buffer): Sealed {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(entry)), cipher.final()]);
  return [nonce.toString("base64"), text.toString("base64"), cipher.getAuthTag().toString("base64")];
}

/** Undefined if it was sealed with another secret. */
function unseal(sealed: Sealed, key: Buffer): LoggedTransition | undefined {
  const [nonce, text, tag] = sealed.map((part) => Buffer.from(part, "base64"));
  const decipher = createDecipheriv(CIPHER, key, nonce).setAuthTag(tag);
  try {
    return JSON.parse(Buffer.concat([decipher.update(text), decipher.final()]).toString());
  } catch {
    return undefined;
  }
}
