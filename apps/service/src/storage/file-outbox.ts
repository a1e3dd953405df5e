import { createCipheriv, createDecipheriv, hash, randomBytes } from "node:crypto";
import pLimit from "p-limit";
import type { LoggedTransition } from "../service.ts";
import { readCheckedJson, writeCheckedJson } from "./disk/checked-json.ts";
import type { Disk } from "./disk/disk.ts";
import type { Outbox } from "./storage.ts";

const CIPHER = "aes-256-gcm";

type Sealed = [nonce: string, text: string, tag: string];

interface Letter {
  reader: string;
  cursor: number;
  untilMs: number;
  sealed: Sealed;
}

/** The outbox in one file, which exists only while something is owed. */
export class FileOutbox implements Outbox {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #places: ReadonlyMap<string, string>;
  readonly #keys = new Map<string, Buffer>();
  readonly #inTurn = pLimit(1);
  #letters: Letter[];

  private constructor(disk: Disk, path: string, places: ReadonlyMap<string, string>, letters: Letter[]) {
    this.#disk = disk;
    this.#path = path;
    this.#places = places;
    this.#letters = letters;
  }

  /** `places` says where each reader stands, as that changes. */
  static async open(disk: Disk, path: string, places: ReadonlyMap<string, string>): Promise<FileOutbox> {
    const remedy = "Delete it, and webhooks that are behind miss the cleared of entities that were erased.";
    const stored = await readCheckedJson<{ letters: Letter[] }>(disk, path, remedy);
    return new FileOutbox(disk, path, places, stored?.letters ?? []);
  }

  admit(reader: string, secret: string): LoggedTransition[] {
    const key = hash("sha256", `outbox ${secret}`, "buffer");
    this.#keys.set(reader, key);
    return this.#letters.flatMap((letter) => (letter.reader === reader && unseal(letter.sealed, key)) || []);
  }

  keep(entries: LoggedTransition[], untilMsOf: (entry: LoggedTransition) => number): Promise<void> {
    const letters = [...this.#keys].flatMap(([reader, key]) =>
      entries.map((entry) => ({
        reader,
        cursor: Number(entry.cursor),
        untilMs: untilMsOf(entry),
        sealed: seal(entry, key),
      })),
    );
    return this.#inTurn(() => this.#store([...this.#letters, ...letters.filter((letter) => this.#isOwed(letter))]));
  }

  expire(nowMs: number): Promise<void> {
    return this.#inTurn(() => this.#store(this.#letters.filter((each) => each.untilMs > nowMs && this.#isOwed(each))));
  }

  async close(): Promise<void> {
    await this.#inTurn(() => {});
  }

  #isOwed({ reader, cursor }: Letter): boolean {
    return Number(this.#places.get(reader)) < cursor;
  }

  async #store(letters: Letter[]): Promise<void> {
    if (letters.length === this.#letters.length) return;
    await (letters.length > 0 ? writeCheckedJson(this.#disk, this.#path, { letters }) : this.#disk.remove(this.#path));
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
