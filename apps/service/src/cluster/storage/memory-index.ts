import type { IndexStore } from "../../storage/storage.ts";

/** A machine of a cluster has no disk of its own, so it keeps the journal's index in memory for the length of a term. */
export class MemoryIndex implements IndexStore {
  readonly #spans = new Map<string, Uint8Array>();

  async list(): Promise<string[]> {
    return [...this.#spans.keys()];
  }

  async put(name: string, bytes: Uint8Array): Promise<void> {
    this.#spans.set(name, bytes);
  }

  async read(name: string, offset: number, length: number): Promise<Uint8Array> {
    return this.#spans.get(name)?.subarray(offset, offset + length) ?? new Uint8Array();
  }

  async remove(name: string): Promise<void> {
    this.#spans.delete(name);
  }
}
