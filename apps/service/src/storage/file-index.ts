import { join } from "node:path";
import type { Disk } from "./disk/disk.ts";
import { Replacement, readWhole } from "./disk/whole.ts";
import type { IndexStore } from "./storage.ts";

/** The index's spans, a file each, in a directory that is made when the first one is. */
export class FileIndex implements IndexStore {
  readonly #disk: Disk;
  readonly #directory: string;

  constructor(disk: Disk, directory: string) {
    this.#disk = disk;
    this.#directory = directory;
  }

  async list(): Promise<string[]> {
    return (await this.#disk.stamp(this.#directory)) ? this.#disk.list(this.#directory) : [];
  }

  async put(name: string, bytes: Uint8Array): Promise<void> {
    await this.#disk.makeDirectory(this.#directory);
    const replacement = await Replacement.begin(this.#disk, join(this.#directory, name));
    try {
      await replacement.append([bytes]);
      await replacement.commit();
    } catch (error) {
      await replacement.discard();
      throw error;
    }
  }

  async read(name: string, offset: number, length: number): Promise<Uint8Array> {
    const file = await this.#disk.open(join(this.#directory, name), "read").catch((error) => {
      if (error.code !== "ENOENT") throw error;
    });
    return file ? readWhole(file, offset, length).finally(() => file.close()) : new Uint8Array();
  }

  async remove(name: string): Promise<void> {
    await this.#disk.remove(join(this.#directory, name));
    await this.#disk.syncDirectory(this.#directory);
  }
}
