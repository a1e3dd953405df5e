import { type Allocate, reusedMemory } from "../../shards/large-bytes.ts";
import { DamagedDataError } from "../damage.ts";
import type { DiskFile } from "../disk/disk.ts";
import { readWhole } from "../disk/whole.ts";
import type { LogRecord } from "../storage.ts";
import { FrameWindow, HEADER_BYTES, headerFor } from "./frame.ts";

/** Finding a record reads no more than this much before it. */
const LANDMARK_BYTES = 32 << 10;
/** Reads start small, for one record, and grow, for a scan. */
const WINDOW_BYTES = { least: 2 * LANDMARK_BYTES, most: 1 << 20 };

/** A frame that holds no record. It only bears witness that everything before it is durable. */
export const MARK: LogRecord = { sequence: 0, atMs: 0, payload: new Uint8Array() };

export interface SegmentSummary {
  /** One more than the last sequence of the segment before. */
  first: number;
  last: number;
  firstAtMs: number;
  lastAtMs: number;
  size: number;
}

/** What is known of one file of a log: the records that it spans, and where some of them start. */
export class Segment {
  readonly path: string;
  readonly summary: SegmentSummary;
  /** How much of the file the frames read so far show to have been durable. */
  witnessedBytes = 0;
  readonly #landmarks = [{ sequence: 0, offset: 0 }];

  constructor(path: string, first: number, summary?: SegmentSummary) {
    this.path = path;
    this.summary = summary ?? { first, last: first - 1, firstAtMs: 0, lastAtMs: 0, size: 0 };
  }

  get isEmpty(): boolean {
    return this.summary.last < this.summary.first;
  }

  /** The bytes that put records at the end of the file. Call `extend` once they are there. */
  async frame(records: LogRecord[], syncedBytes: number): Promise<Uint8Array[]> {
    const parts: Uint8Array[] = [];
    let offset = this.summary.size;
    for (const record of records) {
      parts.push(await headerFor(record, { file: this.summary.first, offset }, syncedBytes), record.payload);
      offset += HEADER_BYTES + record.payload.length;
    }
    return parts;
  }

  extend(records: LogRecord[]): void {
    const { summary } = this;
    for (const { sequence, atMs, payload } of records) {
      if (sequence !== MARK.sequence) {
        this.#noteLandmark(sequence, summary.size);
        if (this.isEmpty) summary.firstAtMs = atMs;
        summary.last = sequence;
        summary.lastAtMs = atMs;
      }
      summary.size += HEADER_BYTES + payload.length;
    }
  }

  /** Learns the segment from its file. Resolves with the length of the torn tail, which only the newest may have. */
  async scan(file: DiskFile, isNewest: boolean): Promise<number> {
    const size = await file.size();
    // No payload is kept, and a start that left every window as garbage would stay tens of megabytes larger.
    for await (const frames of this.#frames(file, 0, size, reusedMemory(ArrayBuffer))) this.extend(frames);
    const valid = this.summary.size;
    if (valid < size && (!isNewest || (await this.#window(file, valid, size - valid)).provesStartWasSynced())) {
      throw this.#damageAt(valid);
    }
    return size - valid;
  }

  /** The records from a sequence on, of those that are there when reading begins. */
  async *read(file: DiskFile, from: number): AsyncGenerator<LogRecord[]> {
    const { size, last } = this.summary;
    let offset = this.#landmarks.findLast(({ sequence }) => sequence <= from)?.offset ?? 0;
    for await (const frames of this.#frames(file, offset, size)) {
      for (const { sequence, payload } of frames) {
        if (sequence !== MARK.sequence) this.#noteLandmark(sequence, offset);
        offset += HEADER_BYTES + payload.length;
      }
      const records = frames.filter(({ sequence }) => sequence >= from && sequence !== MARK.sequence);
      if (records.length > 0) yield records;
      // Only marks can follow, and a failed write may have taken them back since.
      if (records.at(-1)?.sequence === last) return;
    }
    if (from <= last) throw this.#damageAt(offset);
  }

  /** Runs of frames, up to `end` or to the first that is not valid. */
  async *#frames(file: DiskFile, start: number, end: number, allocate?: Allocate): AsyncGenerator<LogRecord[]> {
    let windowBytes = WINDOW_BYTES.least;
    let neededBytes = HEADER_BYTES;
    for (let offset = start; offset + neededBytes <= end; windowBytes = Math.min(2 * windowBytes, WINDOW_BYTES.most)) {
      const length = Math.min(Math.max(windowBytes, neededBytes), end - offset);
      const window = await this.#window(file, offset, length, allocate);
      if (window.end < offset + neededBytes) return;
      const frames: LogRecord[] = [];
      for (;;) {
        const header = window.header(offset);
        neededBytes = HEADER_BYTES + (header?.length ?? 0);
        const payload = header && (await window.payload(offset, header));
        if (!header || !payload) break;
        frames.push({ sequence: header.sequence, atMs: header.atMs, payload });
        this.witnessedBytes = Math.max(this.witnessedBytes, header.syncedBytes);
        offset += neededBytes;
      }
      yield frames;
      const wasWhole = offset + neededBytes <= window.end;
      if (wasWhole) return;
    }
  }

  async #window(file: DiskFile, offset: number, length: number, allocate?: Allocate): Promise<FrameWindow> {
    const bytes = await readWhole(file, offset, length, allocate?.(length));
    return new FrameWindow(bytes, { file: this.summary.first, offset });
  }

  #noteLandmark(sequence: number, offset: number): void {
    const newest = this.#landmarks[this.#landmarks.length - 1];
    if (offset >= newest.offset + LANDMARK_BYTES) this.#landmarks.push({ sequence, offset });
  }

  #damageAt(offset: number): DamagedDataError {
    return new DamagedDataError(
      this.path,
      `is damaged: the record at byte ${offset} is cut short or fails its checksum`,
    );
  }
}
