import pLimit from "p-limit";
import { checksumOf } from "../shards/large-bytes.ts";
import { DamagedDataError } from "./damage.ts";
import type { Disk, DiskFile } from "./disk/disk.ts";
import { Replacement, readWhole } from "./disk/whole.ts";
import type { Snapshot, SnapshotDraft, SnapshotStore } from "./storage.ts";

const TRAILER_BYTES = 8;
const REMEDY =
  "If the journal is whole, delete the snapshot and the next start rebuilds it. Otherwise restore a backup.";

type Extent = [offset: number, length: number, checksum: number];

/** One file: the parts, a JSON index of them, and last the index's length and checksum. */
export class FileSnapshots implements SnapshotStore {
  readonly #disk: Disk;
  readonly path: string;

  constructor(disk: Disk, path: string) {
    this.#disk = disk;
    this.path = path;
  }

  async draft(): Promise<SnapshotDraft> {
    const replacement = await Replacement.begin(this.#disk, this.path);
    const index: [string, Extent][] = [];
    const inTurn = pLimit(1);
    return {
      put: (...parts) =>
        inTurn(async () => {
          let offset = replacement.size;
          for (const [name, bytes] of parts) {
            index.push([name, [offset, bytes.length, await checksumOf(bytes)]]);
            offset += bytes.length;
          }
          await replacement.append(parts.map(([, bytes]) => bytes));
        }),
      commit: () =>
        inTurn(async () => {
          const indexBytes = Buffer.from(JSON.stringify(index));
          const trailer = Buffer.alloc(TRAILER_BYTES);
          trailer.writeUInt32LE(indexBytes.length, 0);
          trailer.writeUInt32LE(await checksumOf(indexBytes), 4);
          await replacement.append([indexBytes, trailer]);
          await replacement.commit();
        }),
      discard: () => inTurn(() => replacement.discard()),
    };
  }

  async latest(): Promise<Snapshot | undefined> {
    if (!(await this.#disk.stamp(this.path))) return undefined;
    const file = await this.#disk.open(this.path, "read");
    try {
      const index = await this.#readIndex(file);
      return {
        names: [...index.keys()],
        get: (name, allocate) => this.#readPart(file, name, index.get(name), allocate),
        close: () => file.close(),
      };
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  async #readIndex(file: DiskFile): Promise<Map<string, Extent>> {
    const end = (await file.size()) - TRAILER_BYTES;
    const trailer = end > 0 ? Buffer.from(await readWhole(file, end, TRAILER_BYTES)) : Buffer.alloc(TRAILER_BYTES);
    const length = trailer.readUInt32LE(0);
    const extent: Extent = [end - length, length, trailer.readUInt32LE(4)];
    const bytes = await this.#readPart(file, "index", length > 0 && length <= end ? extent : undefined);
    return new Map(JSON.parse(new TextDecoder().decode(bytes)));
  }

  async #readPart(
    file: DiskFile,
    name: string,
    extent: Extent | undefined,
    allocate?: (length: number) => Uint8Array,
  ): Promise<Uint8Array> {
    if (!extent) throw new DamagedDataError(this.path, `is damaged: its ${name} is missing`, REMEDY);
    const [offset, length, checksum] = extent;
    const bytes = await readWhole(file, offset, length, allocate?.(length));
    if ((await checksumOf(bytes)) === checksum) return bytes;
    throw new DamagedDataError(this.path, `is damaged: its ${name} fails its checksum`, REMEDY);
  }
}
