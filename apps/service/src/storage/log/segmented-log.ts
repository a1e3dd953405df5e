import pLimit from "p-limit";
import type { Disk, DiskFile } from "../disk/disk.ts";
import { Replacement } from "../disk/whole.ts";
import type { Edit, LogRecord } from "../storage.ts";
import { Catalog } from "./catalog.ts";
import type { Segment } from "./segment.ts";
import { SegmentWriter } from "./segment-writer.ts";

const DAY_MS = 86_400_000;

/** Checksummed records with rising sequences, in a directory of files. Both logs are made of one. */
export class SegmentedLog {
  readonly #disk: Disk;
  readonly #catalog: Catalog;
  readonly #segmentBytes: number;
  readonly #writing = pLimit(1);
  /** Held to open a segment's file, and to replace or remove one, so that a reader's file matches its segment. */
  readonly #naming = pLimit(1);
  /** Rewrites and expiries, which may be long, and do not hold up appends. */
  readonly #tidying = pLimit(1);
  readonly #segments: Segment[];
  #writer: SegmentWriter;
  /** Once the next file may exist, nothing more can go in this one. */
  #isSealing = false;

  private constructor(disk: Disk, catalog: Catalog, sealed: Segment[], writer: SegmentWriter, segmentBytes: number) {
    this.#disk = disk;
    this.#catalog = catalog;
    this.#segments = [...sealed, writer.segment];
    this.#writer = writer;
    this.#segmentBytes = segmentBytes;
  }

  /** Drops a torn tail, and rejects with a `DamagedDataError` for any other fault. */
  static async open(disk: Disk, directory: string, segmentBytes: number, checkBytes = Infinity): Promise<SegmentedLog> {
    await disk.makeDirectory(directory);
    const catalog = new Catalog(disk, directory);
    const { sealed, newest, isStale } = await catalog.load(checkBytes);
    const log = new SegmentedLog(disk, catalog, sealed, await SegmentWriter.open(disk, newest), segmentBytes);
    // A full disk must not keep the service from starting and answering reads.
    if (isStale) await catalog.save(log.#segments).catch(() => {});
    return log;
  }

  get first(): number {
    return this.#segments[0].summary.first;
  }

  get last(): number {
    return this.#writer.segment.summary.last;
  }

  get bytes(): number {
    return this.#segments.reduce((bytes, { summary }) => bytes + summary.size, 0);
  }

  /** The newest segment's file, and the length of the torn tail that opening it dropped. */
  get tail(): { path: string; tornBytes: number } {
    return { path: this.#writer.segment.path, tornBytes: this.#writer.tornBytes };
  }

  /** Makes all the records durable, or rejects and keeps none. */
  append(records: LogRecord[]): Promise<void> {
    return this.#writing(async () => {
      if (this.#isSealing || this.#writer.segment.summary.size >= this.#segmentBytes) await this.#seal();
      await this.#writer.append(records);
    });
  }

  /** See `SegmentWriter.mark`. A mark that cannot be written is done without. */
  mark(): Promise<void> {
    return this.#writing(() => (this.#isSealing ? undefined : this.#writer.mark().catch(() => {})));
  }

  /** Ends the newest segment, so that every record so far can be rewritten or dropped. */
  seal(): Promise<void> {
    return this.#writing(() => this.#seal());
  }

  /** The records from a sequence on, a run at a time. It starts later if that one has been dropped. */
  async *read(from: number): AsyncGenerator<LogRecord[]> {
    for (let next = from; next <= this.last; ) {
      const opened = await this.#naming(() => this.#openSegmentWith(next));
      if (!opened) return;
      try {
        for await (const records of opened.segment.read(opened.file, next)) {
          next = records[records.length - 1].sequence + 1;
          yield records;
        }
      } finally {
        await opened.file.close();
      }
    }
  }

  /**
   * Seals the log, and replaces each segment, atomically, with one whose payloads have been through `edit`. A segment
   * in which `edit` returns every payload as it was given is left alone.
   */
  rewrite(edit: Edit): Promise<void> {
    return this.#tidying(async () => {
      await this.seal();
      for (const segment of this.#segments.slice(0, -1)) await this.#rewrite(segment, edit);
      await this.#writing(() => this.#catalog.save(this.#segments));
    });
  }

  /** Drops the oldest segments, as far as they end by `through` and hold nothing newer than `keepMs`. */
  expire(through: number, keepMs: number, nowMs: number): Promise<void> {
    return this.#tidying(async () => {
      // Only whole segments go, so a slow log is cut by age too. That bounds how long a record overstays.
      if (this.#writer.segment.summary.firstAtMs <= nowMs - Math.min(keepMs / 8, DAY_MS)) await this.seal();
      const isKept = ({ summary }: Segment): boolean => summary.last > through || summary.lastAtMs > nowMs - keepMs;
      const dropped = await this.#writing(async () => {
        const count = this.#segments.findIndex((segment) => segment === this.#writer.segment || isKept(segment));
        // Forgotten first: whether or not saving fails, no later listing may name a file that a start would remove.
        const expired = this.#segments.splice(0, count);
        if (count > 0) await this.#catalog.save(this.#segments);
        return expired;
      });
      for (const { path } of dropped) await this.#naming(() => this.#disk.remove(path));
    });
  }

  /** Reads through one of the segments that opening did not. If that rejects, the next opening reads it too. */
  checkMore(): Promise<void> {
    return this.#tidying(async () => {
      const segment = this.#segments.find((each) => this.#catalog.unchecked.has(each));
      try {
        if (segment) await this.#catalog.check(segment);
      } catch (error) {
        await this.#writing(() => this.#catalog.save(this.#segments)).catch(() => {});
        throw error;
      }
    });
  }

  async close(): Promise<void> {
    await this.#tidying(() => this.#writing(() => this.#writer.close()));
  }

  async #seal(): Promise<void> {
    const full = this.#writer;
    if (full.segment.isEmpty) return;
    await full.append([]);
    this.#isSealing = true;
    this.#writer = await SegmentWriter.open(this.#disk, this.#catalog.segment(this.last + 1));
    this.#segments.push(this.#writer.segment);
    this.#isSealing = false;
    await full.close();
    await this.#catalog.save(this.#segments);
  }

  async #openSegmentWith(sequence: number): Promise<{ segment: Segment; file: DiskFile } | undefined> {
    const segment = this.#segments.find((each) => !each.isEmpty && each.summary.last >= sequence);
    return segment && { segment, file: await this.#disk.open(segment.path, "read") };
  }

  async #rewrite(old: Segment, edit: Edit): Promise<void> {
    const { first, last } = old.summary;
    const fresh = this.#catalog.segment(first);
    const replacement = await Replacement.begin(this.#disk, old.path);
    try {
      let hasChanged = false;
      for await (const records of this.read(first)) {
        const payloads = await edit(records);
        const edited = records.map((record, index) => ({ ...record, payload: payloads[index] }));
        hasChanged ||= edited.some(({ payload }, index) => payload !== records[index].payload);
        await replacement.append(await fresh.frame(edited, 0));
        fresh.extend(edited);
        if (fresh.summary.last === last) break;
      }
      const swap = (): void => void this.#segments.splice(this.#segments.indexOf(old), 1, fresh);
      await (hasChanged ? this.#naming(() => replacement.commit(swap)) : replacement.discard());
    } catch (error) {
      await replacement.discard();
      throw error;
    }
  }
}
