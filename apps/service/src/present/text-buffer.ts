import { copyUtf8, wordsOf } from "@ebbline/engine/shard";
import { ShortestDecimal } from "./shortest-decimal.ts";

const ZERO = 48;
const POINT = 46;
/** The longest that `number` writes without `String`: "0.00000" and 17 digits. */
const DECIMAL_BYTES = 24;

const encoder = new TextEncoder();
const decimal = new ShortestDecimal();

/** The four bytes of each group of digits, as one word. */
const FOUR_DIGITS = new Uint32Array(10_000);
for (let group = 0; group < FOUR_DIGITS.length; group++) {
  FOUR_DIGITS[group] =
    ((group < 10 ? 0x30303030 : FOUR_DIGITS[(group / 10) | 0]) >>> 8) | ((ZERO + (group % 10)) << 24);
}
const TWO_HEX_DIGITS = Uint16Array.from({ length: 256 }, (_, byte) => hexDigit(byte >> 4) | (hexDigit(byte & 15) << 8));

function hexDigit(digit: number): number {
  return digit.toString(16).charCodeAt(0);
}

/** Text that is written over and over, encoded once. */
export class Phrase {
  readonly view: DataView;
  readonly length: number;

  constructor(text: string) {
    this.view = wordsOf(encoder.encode(text));
    this.length = this.view.byteLength;
  }
}

/** UTF-8 that is built in place, for files of millions of lines. Its memory is shared, so another thread needs no copy. */
export class TextBuffer {
  #bytes = new Uint8Array(new SharedArrayBuffer(1024));
  #view = wordsOf(this.#bytes);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** All that was written since the last call. What is written next overwrites it. */
  take(): Uint8Array {
    const taken = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return taken;
  }

  text(text: string): void {
    const start = this.#reserve(3 * text.length);
    const bytes = this.#bytes;
    let seen = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      bytes[start + index] = unit;
      seen |= unit;
    }
    this.#length += seen < 0x80 ? text.length : encoder.encodeInto(text, bytes.subarray(start)).written;
  }

  phrase({ view, length }: Phrase): void {
    this.copy(view, 0, length);
  }

  /** `source` is UTF-8. For the length of a line, a loop is faster than any call that copies. */
  copy(source: DataView, start: number, end: number): void {
    const at = this.#reserve(end - start);
    copyUtf8(source, start, end, this.#view, at);
    this.#length = at + end - start;
  }

  /** A word as eight digits. */
  hex(word: number): void {
    const at = this.#reserve(8);
    this.#view.setInt32(at, TWO_HEX_DIGITS[word >>> 24] | (TWO_HEX_DIGITS[(word >>> 16) & 255] << 16), true);
    this.#view.setInt32(at + 4, TWO_HEX_DIGITS[(word >>> 8) & 255] | (TWO_HEX_DIGITS[word & 255] << 16), true);
    this.#length += 8;
  }

  /** A whole number padded to `count` digits, which is at most three, and then one ASCII character. */
  digits(value: number, count: number, then: string): void {
    const at = this.#reserve(4);
    this.#view.setInt32(at, (FOUR_DIGITS[value] >>> (32 - 8 * count)) | (then.charCodeAt(0) << (8 * count)), true);
    this.#length += count + 1;
  }

  /** As `String` writes it. */
  number(value: number): void {
    if (decimal.find(value)) this.#decimal(decimal);
    else this.text(String(value));
  }

  #decimal({ head, tail, exponent }: ShortestDecimal): void {
    const start = this.#reserve(DECIMAL_BYTES);
    const bytes = this.#bytes;
    // The digits go one place late, and those before the point then move up to make room for it.
    const first = start + 1 + Math.max(-exponent, 0);
    for (let at = start; at < first; at++) bytes[at] = ZERO;
    bytes[first] = ZERO + ((head / 1e8) | 0);
    this.#eightDigits(first + 1, head % 1e8);
    this.#eightDigits(first + 9, tail);
    const point = start + 1 + Math.max(exponent, 0);
    for (let at = start; at < point; at++) bytes[at] = bytes[at + 1];
    bytes[point] = POINT;
    let end = first + 17;
    while (bytes[end - 1] === ZERO) end--;
    this.#length = end - 1 === point ? point : end;
  }

  #eightDigits(at: number, value: number): void {
    this.#view.setUint32(at, FOUR_DIGITS[(value / 10_000) | 0], true);
    this.#view.setUint32(at + 4, FOUR_DIGITS[value % 10_000], true);
  }

  /** Makes room for `count` more bytes, and says where they go. */
  #reserve(count: number): number {
    if (this.#length + count > this.#bytes.length) this.#grow(count);
    return this.#length;
  }

  #grow(count: number): void {
    const longer = new Uint8Array(new SharedArrayBuffer(2 * (this.#length + count)));
    longer.set(this.#bytes);
    this.#bytes = longer;
    this.#view = wordsOf(longer);
  }
}
