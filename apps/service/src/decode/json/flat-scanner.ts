import { areSameBytes, foldName, lengthened } from "@ebbline/engine/shard";
import { expectedRows } from "../expected-rows.ts";
import { LINE_FEED } from "../text.ts";
import { endOfDigits, endOfPlainText, terminatedWordsOf } from "../word-search.ts";
import { FlatField, KIND } from "./flat-field.ts";
import { parseJson } from "./parse-json.ts";
import { endOfValue, skipSeparators } from "./value-scanner.ts";

const QUOTE = 0x22;
const CARRIAGE_RETURN = 0x0d;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const LOWER_E = 0x65;
const LOWER_CASE = 0x20;
const NOT_FLAT = -1;

/** Each key costs memory for every line, and each gap a comparison. */
const MAX_FIELDS = 64;
const MAX_GAPS = 256;
const MAX_GAP_BYTES = 1024;
/** Values that need `JSON.parse` are slower here than in a whole line, so only a few are put up with. */
const FREE_PARSES = 32;
const LINES_PER_PARSE = 2;

/** Room for this many is made at first. They say how many more there will be. */
const FIRST_ROWS = 16;

const OPENING = /^ *\{ *"([ !#-[\]-\xff]*)" *: */;
const FOLLOWING = /^ *(?:, *"([ !#-[\]-\xff]*)" *: *|\})/;
const [NULL, TRUE, FALS] = ["null", "true", "fals"].map((word) => Buffer.from(word).readInt32LE());

/** The bytes between one value and the next, such as `,"time":`, or from the last value to the end of the object. */
interface Gap {
  /** Where it was first seen. */
  readonly start: number;
  readonly length: number;
  /** Where the value after it goes. Unset at the end of an object. */
  readonly field: FlatField | undefined;
  /** The gaps that have come after this one. */
  readonly next: Gap[];
}

/** With `lines`, row N is line N. */
export type Between = "lines" | "commas";

/**
 * Finds the values in JSON objects that follow one another. They repeat their keys, so the bytes between values are
 * checked once and from then on only compared.
 */
export class FlatScanner {
  rows = 0;
  readonly fields = new Map<string, FlatField>();
  readonly #bytes: Buffer;
  readonly #words: DataView;
  readonly #between: Between;
  #capacity = FIRST_ROWS;
  /** Where each row starts and ends. */
  #spans = new Uint32Array(2 * FIRST_ROWS);
  readonly #gaps = new Map<string, Gap>();
  readonly #openings: Gap[] = [];
  #parses = 0;

  /** `bytes` is valid UTF-8. */
  constructor(bytes: Buffer, between: Between) {
    this.#bytes = bytes;
    this.#words = terminatedWordsOf(bytes);
    this.#between = between;
  }

  /** False as soon as a row is anything else, valid or not. */
  scan(): boolean {
    const bytes = this.#bytes;
    let at = this.#scanRows(this.#between === "commas" ? skipSeparators(bytes, 0) : 0);
    while (at !== NOT_FLAT && at < bytes.length) {
      this.#capacity = expectedRows(this.rows, at, bytes.length);
      this.#spans = lengthened(this.#spans, 2 * this.#capacity);
      for (const field of this.fields.values()) field.makeRoom(this.#capacity);
      at = this.#scanRows(at);
    }
    return at !== NOT_FLAT;
  }

  textOf(row: number): string {
    return this.#bytes.toString("utf8", this.#spans[2 * row], this.#spans[2 * row + 1]);
  }

  /** Scans until the bytes or the room run out. Returns where the next row starts. */
  #scanRows(from: number): number {
    const byteCount = this.#bytes.length | 0;
    let at = from | 0;
    for (; at < byteCount && this.rows < this.#capacity; this.rows++) {
      const end = this.#scanRow(this.#words, byteCount, this.rows, at);
      if (end === NOT_FLAT) return NOT_FLAT;
      this.#spans[2 * this.rows] = at;
      this.#spans[2 * this.rows + 1] = end;
      at = this.#between === "commas" ? skipSeparators(this.#bytes, end) : startOfNextLine(this.#words, byteCount, end);
      if (at === NOT_FLAT) return NOT_FLAT;
    }
    return at;
  }

  #scanRow(words: DataView, byteCount: number, row: number, start: number): number {
    let at = start | 0;
    let known = this.#openings;
    while (at !== NOT_FLAT) {
      const gap = gapAt(words, byteCount, at, known) ?? this.#learnGap(at, known);
      if (gap === undefined) return NOT_FLAT;
      at += gap.length;
      const { field } = gap;
      if (field === undefined) return at;
      known = gap.next;

      const isText = words.getUint8(at) === QUOTE;
      const end = isText ? endOfPlainText(words, at + 1) : endOfDecimal(words, at);
      if (isText ? words.getUint8(end) !== QUOTE : end === NOT_FLAT) at = this.#scanOther(field, row, at) | 0;
      else {
        field.set(row, isText ? KIND.text : KIND.number, isText ? at + 1 : at, end);
        at = isText ? end + 1 : end;
      }
    }
    return NOT_FLAT;
  }

  #scanOther(field: FlatField, row: number, start: number): number {
    const word = this.#words.getInt32(start, true);
    let end = start + 4;
    if (word === FALS && this.#words.getUint8(end) === LOWER_E) end++;
    else if (word !== NULL && word !== TRUE) end = this.#endOfParsed(row, start);
    if (word === NULL) field.set(row, KIND.blank, 0, 0);
    else field.set(row, KIND.other, start, end);
    return end;
  }

  #endOfParsed(row: number, start: number): number {
    if (++this.#parses > FREE_PARSES + row / LINES_PER_PARSE) return NOT_FLAT;
    try {
      const end = endOfValue(this.#bytes, start);
      const text = this.#bytes.toString("utf8", start, end);
      // The row's own braces count as a level of nesting.
      parseJson(text, -1);
      return text.includes("\n") ? NOT_FLAT : end;
    } catch {
      return NOT_FLAT;
    }
  }

  #learnGap(at: number, known: Gap[]): Gap | undefined {
    const pattern = known === this.#openings ? OPENING : FOLLOWING;
    const match = pattern.exec(this.#bytes.toString("latin1", at, at + MAX_GAP_BYTES));
    if (!match || this.#gaps.size === MAX_GAPS) return undefined;
    const [text, key] = match;
    const field = key === undefined ? undefined : this.#fieldNamed(Buffer.from(key, "latin1").toString());
    if (key !== undefined && !field) return undefined;
    const gap = this.#gaps.get(text) ?? { start: at, length: text.length, field, next: [] };
    this.#gaps.set(text, gap);
    known.push(gap);
    return gap;
  }

  /** Undefined for one key too many, or for a second spelling of a key, which the general reader merges. */
  #fieldNamed(name: string): FlatField | undefined {
    const { fields } = this;
    if (fields.has(name)) return fields.get(name);
    if (fields.size === MAX_FIELDS || [...fields.keys()].some((key) => foldName(key) === foldName(name)))
      return undefined;
    return fields.set(name, new FlatField(this.#capacity)).get(name);
  }
}

function startOfNextLine(words: DataView, byteCount: number, end: number): number {
  const at = words.getUint8(end) === CARRIAGE_RETURN ? end + 1 : end;
  return at === byteCount || words.getUint8(at) === LINE_FEED ? at + 1 : NOT_FLAT;
}

function gapAt(words: DataView, byteCount: number, at: number, gaps: Gap[]): Gap | undefined {
  for (let index = 0; index < gaps.length; index++) {
    const gap = gaps[index];
    if (at + gap.length <= byteCount && areSameBytes(words, at, words, gap.start, gap.length)) return gap;
  }
  return undefined;
}

/** Where a JSON number with no exponent ends. */
function endOfDecimal(words: DataView, start: number): number {
  const first = words.getUint8(start) === MINUS ? start + 1 : start;
  const wholeEnd = words.getUint8(first) === ZERO ? first + 1 : endOfDigits(words, first);
  const end = words.getUint8(wholeEnd) === POINT ? endOfDigits(words, wholeEnd + 1) : wholeEnd;
  return wholeEnd === first || end === wholeEnd + 1 || (words.getUint8(end) | LOWER_CASE) === LOWER_E ? NOT_FLAT : end;
}
