import { crc32 } from "node:zlib";
import { checksumOf } from "../../shards/large-bytes.ts";
import type { LogRecord } from "../storage.ts";

export const HEADER_BYTES = 32;
const FRAME_ALIGNMENT = 8;

const AT = { headerChecksum: 0, payloadChecksum: 4, length: 8, syncedBytes: 12, sequence: 16, atMs: 24 };

/** Where a frame lies. Its checksum covers this too, so a frame is valid nowhere else, such as inside a payload. */
export interface Place {
  /** The first sequence of the file. */
  file: number;
  offset: number;
}

export interface FrameHeader {
  sequence: number;
  atMs: number;
  length: number;
  payloadChecksum: number;
  /** How much of the file was durable when this frame was written. */
  syncedBytes: number;
}

const seedOf = ({ file, offset }: Place): number => (Math.imul(file, 0x9e3779b1) ^ offset) >>> 0;

/** The header that goes before a record's payload. */
export async function headerFor(record: LogRecord, place: Place, syncedBytes: number): Promise<Uint8Array> {
  const payloadChecksum = await checksumOf(record.payload);
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt32LE(payloadChecksum, AT.payloadChecksum);
  header.writeUInt32LE(record.payload.length, AT.length);
  header.writeUInt32LE(syncedBytes, AT.syncedBytes);
  header.writeDoubleLE(record.sequence, AT.sequence);
  header.writeDoubleLE(record.atMs, AT.atMs);
  header.writeUInt32LE(crc32(header.subarray(AT.payloadChecksum), seedOf(place)), AT.headerChecksum);
  return header;
}

/** A stretch of a file of frames, addressed by offsets in the file. */
export class FrameWindow {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #start: Place;

  constructor(bytes: Uint8Array, start: Place) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#start = start;
  }

  get end(): number {
    return this.#start.offset + this.#bytes.length;
  }

  /** Undefined unless a whole, valid header is there. */
  header(offset: number): FrameHeader | undefined {
    if (offset + HEADER_BYTES > this.end) return undefined;
    const at = offset - this.#start.offset;
    const covered = this.#bytes.subarray(at + AT.payloadChecksum, at + HEADER_BYTES);
    const checksum = crc32(covered, seedOf({ file: this.#start.file, offset }));
    if (checksum !== this.#view.getUint32(at + AT.headerChecksum, true)) return undefined;
    return {
      sequence: this.#view.getFloat64(at + AT.sequence, true),
      atMs: this.#view.getFloat64(at + AT.atMs, true),
      length: this.#view.getUint32(at + AT.length, true),
      payloadChecksum: this.#view.getUint32(at + AT.payloadChecksum, true),
      syncedBytes: this.#view.getUint32(at + AT.syncedBytes, true),
    };
  }

  /** Undefined unless it is whole and valid. */
  async payload(offset: number, header: FrameHeader): Promise<Uint8Array | undefined> {
    const at = offset - this.#start.offset + HEADER_BYTES;
    const payload = this.#bytes.subarray(at, at + header.length);
    return payload.length === header.length && (await checksumOf(payload)) === header.payloadChecksum
      ? payload
      : undefined;
  }

  /**
   * Whether some frame here was written after the window's first byte was durable. A power cut can lose any page of
   * the last write and keep the others, so valid frames after a bad one prove nothing by themselves. This does.
   */
  provesStartWasSynced(): boolean {
    const start = this.#start.offset;
    for (let offset = start; offset + HEADER_BYTES <= this.end; offset += FRAME_ALIGNMENT) {
      const syncedBytes = this.#view.getUint32(offset - start + AT.syncedBytes, true);
      if (syncedBytes > start && syncedBytes <= offset && this.header(offset)) return true;
    }
    return false;
  }
}
