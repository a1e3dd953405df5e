import { isUtf8 } from "node:buffer";
import { type Column, type ColumnContext, foldName, scanNumber } from "@ebbline/engine/shard";
import type { Columns } from "../column-table.ts";
import { NumberColumn } from "../number-column.ts";
import { skipPadding } from "../padding.ts";
import { asBuffer } from "../text.ts";
import { Utf8Column } from "../utf8-column.ts";
import { skipSeparators } from "./value-scanner.ts";

const [QUOTE, BACKSLASH, MINUS, POINT, ZERO, NINE, CLOSE_OBJECT, RETURN, LINE_FEED] = Buffer.from('"\\-.09}\r\n');
/** Below this, `JSON.parse` is done before a shape is learned. */
const WORTHWHILE_BYTES = 2048;
const LONGEST_FIRST_ROW = 4096;
const MAX_WHOLE_DIGITS = 15;
const MEMBER = /([{,] ?"([ !#-[\]-~]*)": ?)("[^"\\]*"|[\d.-]+)/gy;

/** The text around the values of an object, which every row must repeat exactly. */
interface Shape {
  names: string[];
  isText: boolean[];
  before: Uint8Array[];
}

/**
 * The fast path for what programs send in bulk: objects that all have the same keys, spelled the same way, whose values
 * are plain numbers or text with no escapes. It makes no object for a row. Anything else is left to `JSON.parse`, and
 * the tests hold this to what that reads.
 */
export class FlatObjects implements Columns {
  length = 0;
  readonly names: string[];
  readonly untyped = false;
  readonly #bytes: Buffer;
  readonly #shape: Shape;
  /** Where each value of each row starts and ends. */
  readonly #spans: Uint32Array;

  private constructor(bytes: Buffer, shape: Shape) {
    this.names = shape.names;
    this.#bytes = bytes;
    this.#shape = shape;
    const shortestRow = shape.before.reduce((length, text) => length + text.length + 1, 1);
    this.#spans = new Uint32Array(Math.ceil(bytes.length / shortestRow + 1) * shape.names.length * 2);
  }

  /** Undefined unless every row has the first one's shape. With `lines`, row N is line N. */
  static of(source: Uint8Array, between: "lines" | "commas"): FlatObjects | undefined {
    if (source.length < WORTHWHILE_BYTES) return undefined;
    const bytes = asBuffer(source);
    let at = between === "commas" ? skipSeparators(bytes, 0) : 0;
    const shape = shapeOf(bytes.toString("latin1", at, at + LONGEST_FIRST_ROW));
    if (shape === undefined) return undefined;
    const objects = new FlatObjects(bytes, shape);
    while (at < bytes.length) {
      at = objects.#scanRow(at);
      if (at < 0) return undefined;
      if (between === "commas") at = skipSeparators(bytes, at);
      else if (at < bytes.length && bytes[bytes[at] === RETURN ? ++at : at] !== LINE_FEED) return undefined;
      else at++;
    }
    return isUtf8(bytes) ? objects : undefined;
  }

  read(position: number, name: string, context: ColumnContext): Column {
    const bytes = this.#bytes;
    const spans = this.#spans;
    const stride = this.names.length * 2;
    if (!this.#shape.isText[position]) {
      const numbers = new Float64Array(this.length);
      for (let row = 0, span = position * 2; row < numbers.length; row++, span += stride) {
        const number = scanNumber(bytes, spans[span], spans[span + 1], POINT);
        numbers[row] = Number.isNaN(number) ? Number(bytes.toString("latin1", spans[span], spans[span + 1])) : number;
      }
      return new NumberColumn(name, context, numbers);
    }
    const starts = new Uint32Array(this.length);
    const ends = new Uint32Array(this.length);
    for (let row = 0, span = position * 2; row < starts.length; row++, span += stride) {
      const start = spans[span] + 1;
      const end = spans[span + 1] - 1;
      starts[row] = start;
      ends[row] = skipPadding(bytes, start, end) === end ? start : end;
    }
    return new Utf8Column(name, context, { bytes, starts, ends });
  }

  /** Returns where the row ends, or -1 if it has another shape. */
  #scanRow(start: number): number {
    const bytes = this.#bytes;
    const { before, isText } = this.#shape;
    let span = this.length++ * before.length * 2;
    let at = start;
    for (let member = 0; member < before.length; member++) {
      const text = before[member];
      if (at + text.length >= bytes.length) return -1;
      for (let index = 0; index < text.length; index++) if (bytes[at++] !== text[index]) return -1;
      this.#spans[span++] = at;
      at = isText[member] ? endOfText(bytes, at) : endOfNumber(bytes, at);
      if (at < 0) return -1;
      this.#spans[span++] = at;
    }
    return bytes[at] === CLOSE_OBJECT ? at + 1 : -1;
  }
}

function shapeOf(firstRow: string): Shape | undefined {
  const members = [...firstRow.matchAll(MEMBER)];
  const names = members.map((member) => member[2]);
  const opensOnce = members.every(([text], index) => text.startsWith(index === 0 ? "{" : ","));
  if (names.length === 0 || !opensOnce || new Set(names.map(foldName)).size < names.length) return undefined;
  const encoder = new TextEncoder();
  const before = members.map((member) => encoder.encode(member[1]));
  return { names, before, isText: members.map((member) => member[3].startsWith('"')) };
}

function endOfText(bytes: Uint8Array, start: number): number {
  if (bytes[start] !== QUOTE) return -1;
  for (let at = start + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return at + 1;
    if (byte === BACKSLASH || byte < 0x20) return -1;
  }
  return -1;
}

function endOfNumber(bytes: Uint8Array, start: number): number {
  const first = bytes[start] === MINUS ? start + 1 : start;
  const point = endOfDigits(bytes, first);
  if (point === first || point - first > (bytes[first] === ZERO ? 1 : MAX_WHOLE_DIGITS)) return -1;
  if (bytes[point] !== POINT) return point;
  const end = endOfDigits(bytes, point + 1);
  return end > point + 1 ? end : -1;
}

function endOfDigits(bytes: Uint8Array, start: number): number {
  let at = start;
  while (at < bytes.length && bytes[at] >= ZERO && bytes[at] <= NINE) at++;
  return at;
}
