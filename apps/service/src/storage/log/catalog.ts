import { join } from "node:path";
import { DamagedDataError } from "../damage.ts";
import { readCheckedJson, writeCheckedJson } from "../disk/checked-json.ts";
import type { Disk } from "../disk/disk.ts";
import { DRAFT_SUFFIX } from "../disk/whole.ts";
import { Segment, type SegmentSummary } from "./segment.ts";

const CATALOG = "segments.json";
const SEGMENT_NAME = /^\d{16}\.log$/;
const NEVER_MS = -1;

interface Listing {
  /** Files before this one are what a crash left of an expiry. */
  from: number;
  sealed: { summary: SegmentSummary; modifiedMs?: number }[];
}

/**
 * The list of a log's sealed segments. It tells a segment that is missing from one that has expired, and it spares a
 * start from reading years of history: past `checkBytes`, a sealed file is read through only if its size or time of
 * change is new. The others are left `unchecked`, for when the service is up.
 */
export class Catalog {
  readonly unchecked = new WeakSet<Segment>();
  readonly #disk: Disk;
  readonly #directory: string;
  /** When each sealed segment's file last changed, as of when it was written or checked. */
  readonly #checkedMs = new WeakMap<Segment, number | undefined>();

  constructor(disk: Disk, directory: string) {
    this.#disk = disk;
    this.#directory = directory;
  }

  segment(first: number, summary?: SegmentSummary): Segment {
    return new Segment(join(this.#directory, `${String(first).padStart(16, "0")}.log`), first, summary);
  }

  /** The sealed segments, checked, and the newest, which is yet to be scanned and may not exist. */
  async load(checkBytes: number): Promise<{ sealed: Segment[]; newest: Segment; isStale: boolean }> {
    const remedy = "Delete it: the next start checks every segment and writes it again.";
    const listing = await readCheckedJson<Listing>(this.#disk, join(this.#directory, CATALOG), remedy);
    const listed = new Map(listing?.sealed.map((item) => [item.summary.first, item]));
    const firsts = await this.#sweep(listing?.from ?? 0);
    const sealed: Segment[] = [];
    let isStale = listing === undefined;
    let expected = listing?.from ?? firsts[0] ?? 1;
    for (const first of firsts) {
      if (first !== expected) throw this.#gap(expected, sealed.at(-1));
      if (first === firsts.at(-1) && !listed.has(first)) return { sealed, newest: this.segment(first), isStale };
      const stamp = await this.#disk.stamp(this.segment(first).path);
      const item = listed.get(first);
      const isUnchanged = item && item.summary.size === stamp?.size && item.modifiedMs === stamp.modifiedMs;
      const isPutOff = isUnchanged && item.summary.size > checkBytes;
      const segment = isPutOff ? this.segment(first, item.summary) : await this.#scanSealed(first);
      if (isPutOff) this.unchecked.add(segment);
      else checkBytes -= segment.summary.size;
      this.#checkedMs.set(segment, stamp?.modifiedMs);
      isStale ||= !isUnchanged;
      sealed.push(segment);
      expected = segment.summary.last + 1;
    }
    if (listing) throw this.#gap(expected, sealed.at(-1));
    return { sealed, newest: this.segment(1), isStale };
  }

  /** Reads an unchecked segment through. If it is damaged, the next `save` lists it so that a start reads it too. */
  async check(segment: Segment): Promise<void> {
    try {
      const { last } = (await this.#scanSealed(segment.summary.first)).summary;
      if (last !== segment.summary.last) throw new DamagedDataError(segment.path, "is cut short");
      this.unchecked.delete(segment);
    } catch (error) {
      this.#checkedMs.set(segment, NEVER_MS);
      throw error;
    }
  }

  /** The last of `segments` is the one being written. */
  async save(segments: Segment[]): Promise<void> {
    const sealed: Listing["sealed"] = [];
    for (const segment of segments.slice(0, -1)) {
      const modifiedMs = this.#checkedMs.get(segment) ?? (await this.#disk.stamp(segment.path))?.modifiedMs;
      this.#checkedMs.set(segment, modifiedMs);
      sealed.push({ summary: segment.summary, modifiedMs });
    }
    await writeCheckedJson(this.#disk, join(this.#directory, CATALOG), { from: segments[0].summary.first, sealed });
  }

  /** Removes what a crash left half done, and resolves with the first sequence of each segment, in order. */
  async #sweep(from: number): Promise<number[]> {
    const firsts: number[] = [];
    for (const name of (await this.#disk.list(this.#directory)).sort()) {
      const first = SEGMENT_NAME.test(name) ? Number.parseInt(name, 10) : Number.NaN;
      if (first >= from) firsts.push(first);
      else if (first < from || name.endsWith(DRAFT_SUFFIX)) await this.#disk.remove(join(this.#directory, name));
    }
    return firsts;
  }

  async #scanSealed(first: number): Promise<Segment> {
    const segment = this.segment(first);
    const file = await this.#disk.open(segment.path, "read");
    await segment.scan(file, false).finally(() => file.close());
    return segment;
  }

  #gap(expected: number, before?: Segment): DamagedDataError {
    const fault = before ? `is missing, or ${before.path} is cut short` : "is missing";
    return new DamagedDataError(this.segment(expected).path, fault);
  }
}
