import type { IndexStore } from "../../storage/storage.ts";
import { Shelf } from "./shelf.ts";
import { sortable, type Vault } from "./vault.ts";

/** A look-up reads a few small parts of each span. */
const PIECE_BYTES = 32 << 10;

/** The journal's index in the vault, so that it outlives a term and takes no machine's memory. */
export class BrokerIndex implements IndexStore {
  readonly #shelf: Shelf;
  readonly #epoch: string;
  #puts = 0;

  constructor(vault: Vault, epoch: string) {
    this.#shelf = new Shelf(vault, "index");
    this.#epoch = epoch;
  }

  list(): Promise<string[]> {
    return this.#shelf.keys();
  }

  put(name: string, bytes: Uint8Array): Promise<void> {
    return this.#shelf.put(name, `${this.#epoch}-${sortable(this.#puts++)}`, bytes, PIECE_BYTES);
  }

  async read(name: string, offset: number, length: number): Promise<Uint8Array> {
    return (await this.#shelf.range(name, offset, length)) ?? new Uint8Array(0);
  }

  remove(name: string): Promise<void> {
    return this.#shelf.tidy((key) => key === name);
  }
}
