import type { Utf8Cells } from "@ebbline/engine/shard";
import type { CsvLayout } from "../layout.ts";
import { dropPadding, isVisibleAscii, skipPadding } from "../padding.ts";

const QUOTE = 0x22;
const CARRIAGE_RETURN = 0x0d;
const LOW_BITS = 0x01010101;
const HIGH_BITS = LOW_BITS << 7;

/** Nonzero if `word` has a zero byte, and then its lowest set bit is in the first: only there does a borrow start. */
function zeroBytes(word: number): number {
  return (word - LOW_BITS) & ~word & HIGH_BITS;
}

/**
 * The fast path for regular CSV, where each row has every cell and quotes stand only around a whole one. It only notes
 * where cells end, so a column that nobody reads costs nothing more. Anything else is left to Papa Parse, and the
 * tests hold this to what Papa Parse reads.
 */
export class Grid {
  length = 0;
  emptyRows = 0;
  lines = 0;
  /** The positions of the columns in which some cell has a doubled quote, so that its bytes are not its text. */
  readonly escaped = new Set<number>();
  /** Line breaks inside the cells of the row being scanned. */
  #innerLines = 0;
  readonly #bytes: Uint8Array;
  readonly #words: DataView;
  readonly #lastWord: number;
  readonly #stride: number;
  /** For each row: its line, where it starts, and then where each cell's successor starts. */
  #marks: Uint32Array;

  private constructor(bytes: Uint8Array, width: number) {
    this.#bytes = bytes;
    this.#words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#lastWord = bytes.length - 4;
    this.#stride = width + 2;
    this.#marks = new Uint32Array(this.#stride + (bytes.length >> 3));
  }

  /** Undefined unless every row is regular. `bytes` is valid UTF-8 that ends with a newline. */
  static of(bytes: Uint8Array, { delimiter, newline, names, oneLineRows }: CsvLayout): Grid | undefined {
    const grid = new Grid(bytes, names.length);
    const delimiterByte = delimiter.charCodeAt(0);
    const newlineByte = newline.charCodeAt(0);
    for (let at = 0; at < bytes.length; ) {
      if (bytes[at] === newlineByte) {
        at++;
        grid.emptyRows++;
      } else {
        at = grid.#scanRow(at, delimiterByte, newlineByte);
      }
      if (at < 0) return undefined;
      grid.lines += oneLineRows ? 1 : 1 + grid.#innerLines;
      grid.#innerLines = 0;
    }
    return grid;
  }

  line(row: number): number {
    return this.#marks[row * this.#stride];
  }

  /** A column's cells, without their quotes and padding. */
  cells(position: number): Utf8Cells {
    const bytes = this.#bytes;
    const marks = this.#marks;
    const starts = new Uint32Array(this.length);
    const ends = new Uint32Array(this.length);
    for (let row = 0, mark = position + 1; row < starts.length; row++, mark += this.#stride) {
      let start = marks[mark];
      let end = marks[mark + 1] - 1;
      if (end > start && bytes[end - 1] === CARRIAGE_RETURN) end--;
      if (bytes[start] === QUOTE) {
        start++;
        end--;
      }
      if (end > start && !(isVisibleAscii(bytes[start]) && isVisibleAscii(bytes[end - 1]))) {
        start = skipPadding(bytes, start, end);
        end = dropPadding(bytes, start, end);
      }
      starts[row] = start;
      ends[row] = end;
    }
    return { bytes, starts, ends };
  }

  /** Returns where the next row starts, or -1 if this one is not regular. */
  #scanRow(start: number, delimiter: number, newline: number): number {
    const bytes = this.#bytes;
    let mark = this.length * this.#stride;
    const lastMark = mark + this.#stride - 1;
    if (lastMark >= this.#marks.length) this.#grow();
    const marks = this.#marks;
    marks[mark++] = this.lines;
    marks[mark] = start;
    const firstMark = mark;

    let at = start;
    let byte: number;
    let filled = false;
    do {
      if (mark === lastMark) return -1;
      const cellStart = at;
      const first = bytes[at];
      if (first === QUOTE) {
        at = this.#closingQuote(at, newline, mark - firstMark);
        if (at < 0) return -1;
        filled ||= skipPadding(bytes, cellStart + 1, at) < at;
        byte = bytes[++at];
        if (byte === CARRIAGE_RETURN && byte !== newline) byte = bytes[++at];
        if (byte !== delimiter && byte !== newline) return -1;
      } else {
        at = this.#findEither(at, delimiter, newline);
        byte = bytes[at];
        const content = isVisibleAscii(first) ? cellStart : skipPadding(bytes, cellStart, at);
        if (content !== cellStart && bytes[content] === QUOTE) return -1;
        filled ||= content < at;
      }
      marks[++mark] = ++at;
    } while (byte !== newline);

    if (filled) this.length++;
    else this.emptyRows++;
    return mark === lastMark || !filled ? at : -1;
  }

  /** -1 if the bytes end first. */
  #closingQuote(opening: number, newline: number, position: number): number {
    const bytes = this.#bytes;
    for (let at = opening + 1; at < bytes.length; at++) {
      at = this.#findEither(at, QUOTE, newline);
      if (bytes[at] === newline) this.#innerLines++;
      else if (bytes[++at] === QUOTE) this.escaped.add(position);
      else return at - 1;
    }
    return -1;
  }

  /** The next of two bytes, one of which is sure to come. Four bytes are tested at a time. */
  #findEither(start: number, a: number, b: number): number {
    const everyA = Math.imul(a, LOW_BITS);
    const everyB = Math.imul(b, LOW_BITS);
    let at = start;
    for (; at <= this.#lastWord; at += 4) {
      const word = this.#words.getInt32(at, true);
      const matches = zeroBytes(word ^ everyA) | zeroBytes(word ^ everyB);
      if (matches !== 0) return at + ((31 - Math.clz32(matches & -matches)) >> 3);
    }
    while (this.#bytes[at] !== a && this.#bytes[at] !== b) at++;
    return at;
  }

  #grow(): void {
    const marks = new Uint32Array(this.#marks.length * 2);
    marks.set(this.#marks);
    this.#marks = marks;
  }
}
