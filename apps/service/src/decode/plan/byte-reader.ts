import { asBuffer } from "../text.ts";

/** A stream that can be looked into. What it gives does not depend on how the bytes arrived. */
export class ByteReader {
  /** How many bytes have been skipped. */
  position = 0;
  readonly #chunks: AsyncIterator<Uint8Array> | Iterator<Uint8Array>;
  #held: Buffer = Buffer.alloc(0);
  #ended = false;

  constructor(chunks: AsyncIterator<Uint8Array> | Iterator<Uint8Array>) {
    this.#chunks = chunks;
  }

  /** The next `length` bytes, or fewer at the end. They stay unread. */
  async peek(length: number): Promise<Buffer> {
    const parts: Uint8Array[] = this.#held.length > 0 ? [this.#held] : [];
    for (let held = this.#held.length; held < length && !this.#ended; ) {
      const next = await this.#chunks.next();
      if (next.done) this.#ended = true;
      else held += parts[parts.push(next.value) - 1].length;
    }
    this.#held = parts.length === 1 ? asBuffer(parts[0]) : Buffer.concat(parts);
    return this.#held.subarray(0, length);
  }

  /** Up to `length` bytes, and whether they are the last. */
  async window(length: number): Promise<{ bytes: Buffer; isLast: boolean }> {
    const bytes = await this.peek(length + 1);
    return { bytes: bytes.subarray(0, length), isLast: bytes.length <= length };
  }

  /** Passes bytes that have been peeked at. */
  skip(length: number): void {
    this.#held = this.#held.subarray(length);
    this.position += length;
  }

  /** All that is unread, for another reader to take over. */
  async *rest(): AsyncGenerator<Uint8Array> {
    for (let bytes = await this.peek(1); bytes.length > 0; bytes = await this.peek(1)) {
      const held = this.#held;
      this.skip(held.length);
      yield held;
    }
  }
}
