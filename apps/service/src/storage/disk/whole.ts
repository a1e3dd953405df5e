import { dirname } from "node:path";
import { ServiceError } from "../../service-error.ts";
import type { Disk, DiskFile } from "./disk.ts";

export const DRAFT_SUFFIX = ".draft";

/** Writes every byte or rejects, and resolves with the position after them. A filling disk first writes short. */
export async function writeWhole(file: DiskFile, parts: Uint8Array[], position: number): Promise<number> {
  let rest = parts.filter((part) => part.length > 0);
  while (rest.length > 0) {
    let written = await file.write(rest, position);
    if (written === 0) throw new Error("The disk took no bytes.");
    position += written;
    let whole = 0;
    while (whole < rest.length && written >= rest[whole].length) written -= rest[whole++].length;
    rest = rest.slice(whole);
    if (written > 0) rest[0] = rest[0].subarray(written);
  }
  return position;
}

/** The bytes at a position, by default in a buffer of their own. There are fewer only where the file ends. */
export async function readWhole(
  file: DiskFile,
  position: number,
  length: number,
  into: Uint8Array = new Uint8Array(Buffer.allocUnsafeSlow(length).buffer),
): Promise<Uint8Array> {
  let filled = 0;
  while (filled < length) {
    const read = await file.read(into.subarray(filled, length), position + filled);
    if (read === 0) break;
    filled += read;
  }
  return into.subarray(0, filled);
}

/** A file that takes the place of `path` whole, or leaves it as it was. */
export class Replacement {
  readonly #disk: Disk;
  readonly #path: string;
  readonly #file: DiskFile;
  size = 0;

  private constructor(disk: Disk, path: string, file: DiskFile) {
    this.#disk = disk;
    this.#path = path;
    this.#file = file;
  }

  static async begin(disk: Disk, path: string): Promise<Replacement> {
    return new Replacement(disk, path, await disk.open(path + DRAFT_SUFFIX, "create"));
  }

  async append(parts: Uint8Array[]): Promise<void> {
    this.size = await writeWhole(this.#file, parts, this.size);
  }

  /** `renamed` runs as soon as `path` means the new file, even if making that durable then fails. */
  async commit(renamed?: () => void): Promise<void> {
    await this.#file.sync();
    await this.#file.close();
    await this.#disk.rename(this.#path + DRAFT_SUFFIX, this.#path);
    renamed?.();
    await this.#disk.syncDirectory(dirname(this.#path));
  }

  /** Never rejects, since it runs while another error is on its way. The next start removes what it leaves. */
  async discard(): Promise<void> {
    await this.#file.close().catch(() => {});
    await this.#disk.remove(this.#path + DRAFT_SUFFIX).catch(() => {});
  }
}

/** What a caller is told when the disk has refused their write. */
export function diskRefusal(cause: unknown): ServiceError {
  const { code, message } = cause as NodeJS.ErrnoException;
  const options = { cause, retryAfterMs: 5_000 };
  return code === "ENOSPC" || code === "EDQUOT"
    ? new ServiceError("disk_full", "The data directory's disk is full. Free some space, then retry.", options)
    : new ServiceError("disk_failed", `The disk refused a write (${code ?? message}). Check it, then retry.`, options);
}
