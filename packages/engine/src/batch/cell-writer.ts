import { lengthened, SMALL_BYTES, scratch } from "../table/scratch.ts";
import type { Utf8Cells } from "../table/table.ts";
import { copyBytes } from "./cells.ts";

const encoder = new TextEncoder();
const MOST_BYTES_PER_UNIT = 3;

/** Builds cells end to end: add the parts of one, then `end` it. */
export class CellWriter {
  length = 0;
  byteLength = 0;
  #bytes = new Uint8Array(SMALL_BYTES);
  #starts: Uint32Array;
  #ends: Uint32Array;

  constructor(expectedCells = 8) {
    this.#starts = scratch(Uint32Array, expectedCells);
    this.#ends = scratch(Uint32Array, expectedCells);
  }

  addByte(byte: number): this {
    this.#reserve(1)[this.byteLength++] = byte;
    return this;
  }

  addBytes(bytes: Uint8Array, start: number, end: number): this {
    copyBytes(bytes, start, end, this.#reserve(end - start), this.byteLength);
    this.byteLength += end - start;
    return this;
  }

  /** Calling the encoder costs more than copying a short ASCII text. */
  addText(text: string): this {
    const bytes = this.#reserve(text.length);
    const offset = this.byteLength;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit > 0x7f) return this.#encode(text);
      bytes[offset + at] = unit;
    }
    this.byteLength += text.length;
    return this;
  }

  end(): void {
    const cell = this.length++;
    if (cell === this.#ends.length) {
      this.#starts = lengthened(this.#starts, 2 * cell + 1);
      this.#ends = lengthened(this.#ends, 2 * cell + 1);
    }
    this.#starts[cell] = cell > 0 ? this.#ends[cell - 1] : 0;
    this.#ends[cell] = this.byteLength;
  }

  /** The cells so far. `bytes` may run past the last. */
  cells(): Utf8Cells {
    const { length } = this;
    if (length === this.#ends.length) return { bytes: this.#bytes, starts: this.#starts, ends: this.#ends };
    return { bytes: this.#bytes, starts: this.#starts.slice(0, length), ends: this.#ends.slice(0, length) };
  }

  #encode(text: string): this {
    const room = this.#reserve(MOST_BYTES_PER_UNIT * text.length).subarray(this.byteLength);
    this.byteLength += encoder.encodeInto(text, room).written;
    return this;
  }

  #reserve(count: number): Uint8Array {
    const needed = this.byteLength + count;
    if (needed > this.#bytes.length) this.#bytes = lengthened(this.#bytes, 2 * needed);
    return this.#bytes;
  }
}
