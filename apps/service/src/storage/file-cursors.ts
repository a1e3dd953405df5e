import pLimit from "p-limit";
import type { DurableCursor } from "../service.ts";
import { readCheckedJson, writeCheckedJson } from "./disk/checked-json.ts";
import type { Disk } from "./disk/disk.ts";
import { diskRefusal } from "./disk/whole.ts";
import type { CursorStore } from "./storage.ts";

/** Every named cursor in one small file. One process holds the directory, so a claim is granted at once. */
export class FileCursors implements CursorStore {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #places: Map<string, string>;
  readonly #closing = new AbortController();
  readonly #inTurn = pLimit(1);
  /** A write that has not begun, and so will hold every save made until it does. */
  #nextWrite?: Promise<void>;

  private constructor(disk: Disk, path: string, places: [string, string][]) {
    this.#disk = disk;
    this.#path = path;
    this.#places = new Map(places);
  }

  static async open(disk: Disk, path: string): Promise<FileCursors> {
    const remedy = "Restore it from a backup, or delete it and every webhook starts from now.";
    const stored = await readCheckedJson<{ cursors: [string, string][] }>(disk, path, remedy);
    return new FileCursors(disk, path, stored?.cursors ?? []);
  }

  /** Where each name stands. */
  get places(): ReadonlyMap<string, string> {
    return this.#places;
  }

  async claim(name: string, initial: string): Promise<DurableCursor> {
    const stored = this.#places.get(name);
    // On a full disk the reader still starts, and its place is stored with its first save that succeeds.
    if (stored === undefined) await this.#save(name, initial).catch(() => {});
    return { start: stored ?? initial, lost: this.#closing.signal, save: (cursor) => this.#save(name, cursor) };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#inTurn(() => {});
  }

  async #save(name: string, cursor: string): Promise<void> {
    this.#closing.signal.throwIfAborted();
    this.#places.set(name, cursor);
    this.#nextWrite ??= this.#inTurn(() => {
      this.#nextWrite = undefined;
      return writeCheckedJson(this.#disk, this.#path, { cursors: [...this.#places] });
    });
    await this.#nextWrite.catch((error) => Promise.reject(diskRefusal(error)));
  }
}
