const ALIGNMENT = 8;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

const aligned = (offset: number): number => Math.ceil(offset / ALIGNMENT) * ALIGNMENT;

interface ArrayType<Array> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Array;
  readonly BYTES_PER_ELEMENT: number;
}

/**
 * One buffer that holds several arrays, read in place. Batches, transitions and snapshots are all framed this way.
 *
 *     u32 version | u32 count | u32 byteLength x count | the sections, each starting at a multiple of 8
 */
export class Sections {
  readonly bytes: Uint8Array;
  readonly #header: Uint32Array;
  readonly #offsets: number[];

  constructor(bytes: Uint8Array) {
    // Typed views need alignment, which bytes cut from a file or a message may lack.
    this.bytes = bytes.byteOffset % ALIGNMENT === 0 ? bytes : new Uint8Array(bytes);
    const { buffer, byteOffset, length } = this.bytes;
    const count = length < 8 ? Infinity : new Uint32Array(buffer, byteOffset, 2)[1];
    if (8 + 4 * count > length) throw new RangeError("These bytes are cut short, or were not written by Ebbline.");
    this.#header = new Uint32Array(buffer, byteOffset, 2 + count);
    this.#offsets = offsetsOf(this.#header.subarray(2));
    if (this.#offsets[count] !== length) throw new RangeError("These bytes are not the length that they declare.");
  }

  /** Zeroed sections, to be filled in place. Their buffer has `marginBytes` free before them. */
  static allocate(
    version: number,
    byteLengths: number[],
    Memory: new (length: number) => ArrayBufferLike = ArrayBuffer,
    marginBytes = 0,
  ): Sections {
    const buffer = new Memory(marginBytes + offsetsOf(byteLengths)[byteLengths.length]);
    return Sections.over(new Uint8Array(buffer, marginBytes), version, byteLengths);
  }

  /** Writes only the header, so a section that already lies at its place in `bytes` needs no copy. */
  static over(bytes: Uint8Array, version: number, byteLengths: number[]): Sections {
    const header = new Uint32Array(bytes.buffer, bytes.byteOffset, 2 + byteLengths.length);
    header[0] = version;
    header[1] = byteLengths.length;
    for (let index = 0; index < byteLengths.length; index++) header[2 + index] = byteLengths[index];
    return new Sections(bytes);
  }

  /** Where the section after some of these lengths starts, in a buffer that has only that one more. */
  static startAfter(byteLengths: number[]): number {
    return offsetsOf([...byteLengths, 0])[byteLengths.length];
  }

  /** A copy of `parts` in one buffer. */
  static pack(version: number, parts: ArrayBufferView[]): Uint8Array {
    const sections = Sections.allocate(
      version,
      parts.map((part) => part.byteLength),
    );
    parts.forEach((part, index) => {
      sections.view(index, Uint8Array).set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
    });
    return sections.bytes;
  }

  get version(): number {
    return this.#header[0];
  }

  get count(): number {
    return this.#header[1];
  }

  byteLength(index: number): number {
    return this.#header[2 + index];
  }

  view<Array>(index: number, Type: ArrayType<Array>): Array {
    const length = this.#header[2 + index] / Type.BYTES_PER_ELEMENT;
    return new Type(this.bytes.buffer, this.bytes.byteOffset + this.#offsets[index], length);
  }

  /** A section that is itself made of sections. */
  nested(index: number): Sections {
    return new Sections(this.view(index, Uint8Array));
  }

  json<Shape>(index: number): Shape {
    return JSON.parse(decoder.decode(this.view(index, Uint8Array)));
  }
}

/** A section that `Sections.json` reads back. */
export function jsonSection(value: unknown): Uint8Array {
  return encoder.encode(JSON.stringify(value));
}

/** Where each section starts, and last where the buffer ends. */
function offsetsOf(byteLengths: ArrayLike<number>): number[] {
  const offsets = [aligned(8 + 4 * byteLengths.length)];
  for (let index = 0; index < byteLengths.length; index++) offsets.push(aligned(offsets[index] + byteLengths[index]));
  return offsets;
}
