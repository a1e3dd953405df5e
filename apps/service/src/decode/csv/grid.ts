import { scratch, type Utf8Cells } from "@ebbline/engine/shard";
import { expectedRows } from "../expected-rows.ts";
import type { CsvLayout } from "../layout.ts";
import { dropPadding, skipPadding } from "../padding.ts";
import { everyByte, findEither, paddedWordsOf, QUOTES } from "../word-search.ts";

const QUOTE = 0x22;
const SPACE = 0x20;
const DELETE = 0x7f;
const CARRIAGE_RETURN = 0x0d;
const NOT_REGULAR = -1;
/** Room for this many cells is made at first. The rows that fill it say how many more there will be. */
const FIRST_CELLS = 1024;
/** A row's line, and then where each of its cells starts and ends, are each a list. */
const LISTS = { lines: 0, firstCells: 1, perColumn: 2 };

/**
 * The fast path for regular CSV, where each row has every cell and quotes stand only around a whole one. It only notes
 * where cells are, so a column that nobody reads costs nothing more. Anything else is left to Papa Parse, and the
 * tests hold this to what Papa Parse reads.
 */
export class Grid {
  length = 0;
  emptyRows = 0;
  /** The positions of the columns in which some cell has a doubled quote, so that its bytes are not its text. */
  readonly escaped = new Set<number>();
  /** Line breaks inside quotes. */
  #innerLines = 0;
  readonly #oneLineRows: boolean;
  readonly #bytes: Uint8Array;
  readonly #width: number;
  /** The `LISTS`, one after another, each with room for `#capacity` rows. */
  #marks = new Uint32Array(0);
  #capacity = 0;

  private constructor(bytes: Uint8Array, { names, oneLineRows = false }: CsvLayout) {
    this.#bytes = bytes;
    this.#width = names.length;
    this.#oneLineRows = oneLineRows;
  }

  /** Undefined unless every row is regular. `bytes` is valid UTF-8 that ends with a newline. */
  static of(bytes: Uint8Array, layout: CsvLayout): Grid | undefined {
    const grid = new Grid(bytes, layout);
    const words = paddedWordsOf(bytes);
    for (let at = 0; at < bytes.length; ) {
      grid.#makeRoom(at);
      at = grid.#scanRows(words, at, layout.delimiter.charCodeAt(0), layout.newline.charCodeAt(0));
      if (at === NOT_REGULAR) return undefined;
    }
    return grid;
  }

  get lines(): number {
    return this.length + this.emptyRows + this.#innerLines;
  }

  line(row: number): number {
    return this.#list(LISTS.lines)[row];
  }

  /** A column's cells, without their quotes and padding. */
  cells(position: number): Utf8Cells {
    const list = LISTS.firstCells + position * LISTS.perColumn;
    return { bytes: this.#bytes, starts: this.#list(list), ends: this.#list(list + 1) };
  }

  #list(list: number): Uint32Array {
    return this.#marks.subarray(list * this.#capacity, list * this.#capacity + this.length);
  }

  /** Scans from `from` until the bytes or the room run out. Returns where the next row starts. */
  #scanRows(words: DataView, from: number, delimiterByte: number, newlineByte: number): number {
    const bytes = this.#bytes;
    const marks = this.#marks;
    const byteCount = bytes.length | 0;
    const markCount = marks.length | 0;
    const capacity = this.#capacity | 0;
    const delimiter = delimiterByte | 0;
    const newline = newlineByte | 0;
    const delimiters = everyByte(delimiter) | 0;
    const newlines = everyByte(newline) | 0;
    let at = from | 0;
    while (at < byteCount && this.length < capacity) {
      marks[this.length] = this.lines;
      let mark = this.length + capacity;
      let filledBytes = 0;
      let byte = 0;
      do {
        if (mark >= markCount) return NOT_REGULAR;
        let start = at;
        let end = 0;
        let first = words.getUint8(at);
        if (first === QUOTE) {
          first = words.getUint8(++start);
          end = this.#closingQuote(words, start, newline, mark) | 0;
          if (end === NOT_REGULAR) return NOT_REGULAR;
          at = end + 1;
          byte = words.getUint8(at);
          if (byte === CARRIAGE_RETURN && byte !== newline) byte = words.getUint8(++at);
          if (byte !== delimiter && byte !== newline) return NOT_REGULAR;
        } else {
          at = findEither(words, at, delimiters, newlines);
          end = at;
          byte = words.getUint8(at);
        }
        if (end > start) {
          if (first <= SPACE || first >= DELETE) {
            start = skipPadding(bytes, start, end) | 0;
            if (end === at && words.getUint8(start) === QUOTE) return NOT_REGULAR;
          }
          const last = words.getUint8(end - 1);
          if (last <= SPACE || last >= DELETE) end = dropPadding(bytes, start, end) | 0;
        }
        marks[mark] = start;
        marks[mark + capacity] = end;
        mark += 2 * capacity;
        filledBytes |= end - start;
        at++;
      } while (byte !== newline);

      if (filledBytes === 0) this.emptyRows++;
      else if (mark >= markCount) this.length++;
      else return NOT_REGULAR;
    }
    return at;
  }

  /** `NOT_REGULAR` if the bytes end first. `mark` is the cell's. */
  #closingQuote(words: DataView, start: number, newline: number, mark: number): number {
    for (let at = start | 0; at < this.#bytes.length; at++) {
      at = findEither(words, at, QUOTES, everyByte(newline));
      if (words.getUint8(at) === newline) this.#innerLines += this.#oneLineRows ? 0 : 1;
      else if (words.getUint8(++at) !== QUOTE) return at - 1;
      else this.escaped.add(Math.floor((mark / this.#capacity - LISTS.firstCells) / LISTS.perColumn));
    }
    return NOT_REGULAR;
  }

  #makeRoom(doneBytes: number): void {
    const byteCount = this.#bytes.length;
    const firstRows = Math.ceil(Math.min(FIRST_CELLS, byteCount) / this.#width);
    const capacity = doneBytes === 0 ? firstRows : expectedRows(this.length, doneBytes, byteCount);
    const lists = LISTS.firstCells + this.#width * LISTS.perColumn;
    const marks = scratch(Uint32Array, lists * capacity);
    for (let list = 0; list < lists && this.length > 0; list++) marks.set(this.#list(list), list * capacity);
    this.#marks = marks;
    this.#capacity = capacity;
  }
}
