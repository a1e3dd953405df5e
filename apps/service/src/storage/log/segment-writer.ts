import { dirname } from "node:path";
import type { Disk, DiskFile } from "../disk/disk.ts";
import { readWhole, writeWhole } from "../disk/whole.ts";
import type { LogRecord } from "../storage.ts";
import { MARK, type Segment } from "./segment.ts";

/** The end of a log's newest segment. Its methods must not overlap. */
export class SegmentWriter {
  readonly segment: Segment;
  /** The length of the torn tail that opening dropped. */
  readonly tornBytes: number;
  readonly #file: DiskFile;
  #syncedBytes: number;
  #hasFailed = false;

  private constructor(segment: Segment, file: DiskFile, tornBytes: number) {
    this.segment = segment;
    this.tornBytes = tornBytes;
    this.#file = file;
    this.#syncedBytes = segment.summary.size;
  }

  static async open(disk: Disk, segment: Segment): Promise<SegmentWriter> {
    const file = await disk.open(segment.path, (await disk.stamp(segment.path)) ? "update" : "create");
    try {
      const tornBytes = await segment.scan(file, true);
      if (tornBytes > 0) await file.truncate(segment.summary.size);
      // A killed process leaves records that can be read but may not be durable, and they are about to be acted on.
      // A sync alone would not do: if one failed just before the kill, the kernel takes their pages for clean.
      const { witnessedBytes, summary } = segment;
      const doubtful = await readWhole(file, witnessedBytes, summary.size - witnessedBytes);
      await writeWhole(file, [doubtful], witnessedBytes);
      await file.sync();
      await disk.syncDirectory(dirname(segment.path));
      return new SegmentWriter(segment, file, tornBytes);
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  /** Makes all the records durable, or rejects and takes them back. */
  async append(records: LogRecord[]): Promise<void> {
    await this.#guarded(async () => {
      await this.#write(records);
      await this.#file.sync();
      this.segment.extend(records);
      this.#syncedBytes = this.segment.summary.size;
    });
  }

  /** Lets a later start tell damage to the last records from a torn write. It need not be durable to be of use. */
  async mark(): Promise<void> {
    await this.#guarded(async () => {
      await this.#write([MARK]);
      this.segment.extend([MARK]);
    });
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  async #write(records: LogRecord[]): Promise<void> {
    await writeWhole(this.#file, await this.segment.frame(records, this.#syncedBytes), this.segment.summary.size);
  }

  async #guarded(work: () => Promise<void>): Promise<void> {
    if (this.#hasFailed) await this.#takeBack();
    try {
      await work();
    } catch (error) {
      this.#hasFailed = true;
      await this.#takeBack().catch(() => {});
      throw error;
    }
  }

  /** After a failed sync the kernel may drop the pages and report the next sync as good, so none of them is kept. */
  async #takeBack(): Promise<void> {
    this.segment.summary.size = this.#syncedBytes;
    await this.#file.truncate(this.#syncedBytes);
    await this.#file.sync();
    this.#hasFailed = false;
  }
}
