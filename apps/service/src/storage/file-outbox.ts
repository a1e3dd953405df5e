import { readCheckedJson, writeCheckedJson } from "./disk/checked-json.ts";
import type { Disk } from "./disk/disk.ts";
import { type Letter, SealedOutbox } from "./sealed-outbox.ts";

/** The outbox in one file, which exists only while something is owed. */
export class FileOutbox extends SealedOutbox {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #places: ReadonlyMap<string, string>;

  private constructor(disk: Disk, path: string, places: ReadonlyMap<string, string>, letters: Letter[]) {
    super(letters);
    this.#disk = disk;
    this.#path = path;
    this.#places = places;
  }

  /** `places` says where each reader stands, as that changes. */
  static async open(disk: Disk, path: string, places: ReadonlyMap<string, string>): Promise<FileOutbox> {
    const remedy = "Delete it, and webhooks that are behind miss the cleared of entities that were erased.";
    const stored = await readCheckedJson<{ letters: Letter[] }>(disk, path, remedy);
    return new FileOutbox(disk, path, places, stored?.letters ?? []);
  }

  protected async placeOf(reader: string): Promise<string | undefined> {
    return this.#places.get(reader);
  }

  protected store(letters: Letter[]): Promise<void> {
    return letters.length > 0 ? writeCheckedJson(this.#disk, this.#path, { letters }) : this.#disk.remove(this.#path);
  }
}
