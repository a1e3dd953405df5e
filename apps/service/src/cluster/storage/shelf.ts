import pLimit from "p-limit";
import { MissingMessageError } from "../broker/faults.ts";
import type { Blob, Vault } from "./vault.ts";

const keyOf = (name: string): string => name.split("~")[0];

/**
 * Values in the vault that can be replaced. Of a key's versions the highest counts, whichever came last, so a machine
 * that has been replaced and writes late undoes nothing.
 */
export class Shelf {
  readonly #vault: Vault;
  readonly #folder: string;
  /** Each key's highest version, as of the last listing. */
  #known = new Map<string, { name: string; blob?: Blob }>();
  readonly #inTurn = pLimit(1);
  #listing?: Promise<void>;

  constructor(vault: Vault, folder: string) {
    this.#vault = vault;
    this.#folder = folder;
  }

  async put(key: string, version: string, bytes: Uint8Array, mostPieceBytes?: number): Promise<void> {
    const name = `${key}~${version}`;
    await this.#vault.seal(`${this.#folder}.${name}`, bytes, mostPieceBytes);
    this.#known.set(key, { name });
  }

  async keys(): Promise<string[]> {
    await this.#list();
    return [...this.#known.keys()];
  }

  /** The version that it knows of, unless that has been removed. Call `keys` first for the very latest. */
  get(key: string): Promise<Uint8Array | undefined> {
    return this.#read(key, (blob) => this.#vault.get(blob));
  }

  range(key: string, offset: number, length: number): Promise<Uint8Array | undefined> {
    return this.#read(key, (blob) => this.#vault.range(blob, offset, length));
  }

  /** Removes every version that a higher one has replaced, and all those of the keys that are spent. */
  async tidy(isSpent: (key: string) => boolean = () => false): Promise<void> {
    await this.#list();
    for (const name of await this.#vault.list(this.#folder)) {
      const key = keyOf(name);
      if (isSpent(key) || name < (this.#known.get(key)?.name ?? ""))
        await this.#vault.remove(`${this.#folder}.${name}`);
    }
  }

  async #read(key: string, read: (blob: Blob) => Promise<Uint8Array>): Promise<Uint8Array | undefined> {
    for (let tried: string | undefined, isFirst = true; ; isFirst = false) {
      const entry = this.#known.get(key);
      if (!isFirst && entry?.name === tried) return undefined;
      tried = entry?.name;
      try {
        if (entry) entry.blob ??= await this.#vault.sealOf(`${this.#folder}.${entry.name}`);
        if (entry?.blob) return await read(entry.blob);
      } catch (error) {
        if (!(error instanceof MissingMessageError)) throw error;
      }
      await this.#list();
    }
  }

  /** Callers share a listing, but only one that begins after they asked. */
  #list(): Promise<void> {
    this.#listing ??= this.#inTurn(async () => {
      this.#listing = undefined;
      const names = await this.#vault.list(this.#folder, "sealed");
      this.#known = new Map(names.map((name) => [keyOf(name), { name }]));
    });
    return this.#listing;
  }
}
