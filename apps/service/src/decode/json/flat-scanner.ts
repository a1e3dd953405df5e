import { foldName } from "@ebbline/engine/shard";
import { countOf, LINE_FEED } from "../text.ts";
import { FlatField, KIND } from "./flat-field.ts";
import { parseJson } from "./parse-json.ts";
import { endOfValue, skipSeparators } from "./value-scanner.ts";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const LOWER_E = 0x65;
const LOWER_CASE = 0x20;
const NOT_FLAT = -1;

/** Each key costs memory for every line, and each gap a comparison. */
const MAX_FIELDS = 64;
const MAX_GAPS = 256;
/** Values that need `JSON.parse` are slower here than in a whole line, so only a few are put up with. */
const FREE_PARSES = 32;
const LINES_PER_PARSE = 2;

const SHORTEST_ROW = '{"":0}'.length;

const OPENING = / *\{ *"([ !#-[\]-\xff]*)" *: */y;
const FOLLOWING = / *(?:, *"([ !#-[\]-\xff]*)" *: *|\})/y;
const WORDS = ["null", "true", "false"];

/** The bytes between one value and the next, such as `,"time":`, or from the last value to the end of the object. */
interface Gap {
  readonly bytes: Uint8Array;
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
  readonly #latin1: string;
  readonly #between: Between;
  readonly #maxRows: number;
  /** Where each row starts and ends. */
  readonly #spans: Uint32Array;
  readonly #gaps = new Map<string, Gap>();
  readonly #openings: Gap[] = [];
  #parses = 0;

  /** `bytes` is valid UTF-8. */
  constructor(bytes: Buffer, between: Between) {
    this.#bytes = bytes;
    this.#latin1 = bytes.toString("latin1");
    this.#between = between;
    this.#maxRows = Math.min(countOf("{", this.#latin1), Math.floor(bytes.length / SHORTEST_ROW));
    this.#spans = new Uint32Array(this.#maxRows * 2);
  }

  /** False as soon as a row is anything else, valid or not. */
  scan(): boolean {
    const bytes = this.#bytes;
    for (let at = this.#between === "commas" ? skipSeparators(bytes, 0) : 0; at < bytes.length; this.rows++) {
      const end = this.#scanRow(this.rows, at);
      if (end === NOT_FLAT) return false;
      this.#spans[2 * this.rows] = at;
      this.#spans[2 * this.rows + 1] = end;
      at = this.#between === "commas" ? skipSeparators(bytes, end) : startOfNextLine(bytes, end);
      if (at === NOT_FLAT) return false;
    }
    return true;
  }

  textOf(row: number): string {
    return this.#bytes.toString("utf8", this.#spans[2 * row], this.#spans[2 * row + 1]);
  }

  #scanRow(row: number, start: number): number {
    let at = start;
    let known = this.#openings;
    while (at !== NOT_FLAT) {
      const gap = gapAt(this.#bytes, at, known) ?? this.#learnGap(at, known);
      if (!gap) return NOT_FLAT;
      at += gap.bytes.length;
      if (!gap.field) return at;
      at = this.#scanValue(gap.field, row, at);
      known = gap.next;
    }
    return NOT_FLAT;
  }

  #scanValue(field: FlatField, row: number, start: number): number {
    const bytes = this.#bytes;
    if (bytes[start] === QUOTE) {
      let end = start + 1;
      let byte = bytes[end];
      while (byte > QUOTE ? byte !== BACKSLASH : byte >= SPACE && byte !== QUOTE) byte = bytes[++end];
      if (byte !== QUOTE) return this.#scanOther(field, row, start);
      field.set(row, KIND.text, start + 1, end);
      return end + 1;
    }
    const end = endOfDecimal(bytes, start);
    if (end === NOT_FLAT) return this.#scanOther(field, row, start);
    field.set(row, KIND.number, start, end);
    return end;
  }

  #scanOther(field: FlatField, row: number, start: number): number {
    const word = WORDS.find((candidate) => this.#latin1.startsWith(candidate, start));
    const end = word ? start + word.length : this.#endOfParsed(row, start);
    if (word === "null") field.set(row, KIND.blank, 0, 0);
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
    pattern.lastIndex = at;
    const match = pattern.exec(this.#latin1);
    if (!match || this.#gaps.size === MAX_GAPS) return undefined;
    const [text, key] = match;
    const field = key === undefined ? undefined : this.#fieldNamed(Buffer.from(key, "latin1").toString());
    if (key !== undefined && !field) return undefined;
    const gap = this.#gaps.get(text) ?? { bytes: Buffer.from(text, "latin1"), field, next: [] };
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
    return fields.set(name, new FlatField(this.#maxRows)).get(name);
  }
}

function startOfNextLine(bytes: Uint8Array, end: number): number {
  const at = bytes[end] === CARRIAGE_RETURN ? end + 1 : end;
  return at === bytes.length || bytes[at] === LINE_FEED ? at + 1 : NOT_FLAT;
}

function gapAt(bytes: Uint8Array, start: number, gaps: Gap[]): Gap | undefined {
  for (let index = 0; index < gaps.length; index++) {
    const expected = gaps[index].bytes;
    let at = 0;
    while (at < expected.length && bytes[start + at] === expected[at]) at++;
    if (at === expected.length) return gaps[index];
  }
  return undefined;
}

/** Where a JSON number with no exponent ends. */
function endOfDecimal(bytes: Uint8Array, start: number): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  const wholeEnd = bytes[first] === ZERO ? first + 1 : endOfDigits(bytes, first);
  const end = bytes[wholeEnd] === POINT ? endOfDigits(bytes, wholeEnd + 1) : wholeEnd;
  return wholeEnd === first || end === wholeEnd + 1 || (bytes[end] | LOWER_CASE) === LOWER_E ? NOT_FLAT : end;
}

function endOfDigits(bytes: Uint8Array, start: number): number {
  let at = start;
  while (bytes[at] >= ZERO && bytes[at] <= ZERO + 9) at++;
  return at;
}
