import {
  type Column,
  type ColumnContext,
  lengthened,
  scanNumbers,
  scratch,
  toValue,
  ValueColumn,
  wordsOf,
} from "@ebbline/engine/shard";
import { NumberColumn } from "../number-column.ts";
import { isVisibleAscii, skipPadding } from "../padding.ts";
import { Utf8Column } from "../utf8-column.ts";
import { parseJson } from "./parse-json.ts";

/** What a cell holds. `text` has no escapes, and its place is inside the quotes. `other` is any other JSON. */
export const KIND = { blank: 0, text: 1, number: 2, other: 4 } as const;

const POINT = 0x2e;

/** Where one key's value is in each row. Nothing is read from there until a model asks for the column. */
export class FlatField {
  #starts: Uint32Array;
  #ends: Uint32Array;
  #kinds: Uint8Array;
  #seenKinds = 0;

  /** `rows` may be more than there turn out to be. */
  constructor(rows: number) {
    this.#starts = scratch(Uint32Array, rows);
    this.#ends = scratch(Uint32Array, rows);
    this.#kinds = scratch(Uint8Array, rows);
  }

  makeRoom(rows: number): void {
    this.#starts = lengthened(this.#starts, rows);
    this.#ends = lengthened(this.#ends, rows);
    this.#kinds = lengthened(this.#kinds, rows);
  }

  set(row: number, kind: number, start: number, end: number): void {
    this.#starts[row] = start;
    this.#ends[row] = end;
    this.#kinds[row] = kind;
    this.#seenKinds |= kind;
  }

  column(name: string, context: ColumnContext, bytes: Buffer): Column {
    const starts = this.#starts.subarray(0, context.length);
    const ends = this.#ends.subarray(0, context.length);
    if (this.#seenKinds === KIND.text) {
      emptyBlanks(bytes, starts, ends);
      return new Utf8Column(name, context, { bytes, starts, ends });
    }
    const textAt = (row: number): string => bytes.toString("utf8", starts[row], ends[row]);
    const numbers = this.#seenKinds === KIND.number ? this.#numbers(context.length, bytes, textAt) : undefined;
    if (numbers) return new NumberColumn(name, context, numbers);
    const values = Array.from(this.#kinds.subarray(0, context.length), (kind, row) => {
      if (kind === KIND.blank) return null;
      return toValue(kind === KIND.text ? textAt(row) : parseJson(textAt(row)));
    });
    return new ValueColumn(name, context, values);
  }

  /** Undefined if one is too long for a double to hold exactly. */
  #numbers(length: number, bytes: Buffer, textAt: (row: number) => string): Float64Array | undefined {
    const numbers = scratch(Float64Array, length);
    const words = wordsOf(bytes);
    for (let row = 0; row < numbers.length; row++) {
      row = scanNumbers(words, this.#starts, this.#ends, POINT, numbers, row);
      if (row === numbers.length) break;
      numbers[row] = Number(textAt(row));
      if (Math.abs(numbers[row]) > Number.MAX_SAFE_INTEGER) return undefined;
    }
    return numbers;
  }
}

function emptyBlanks(bytes: Uint8Array, starts: Uint32Array, ends: Uint32Array): void {
  for (let row = 0; row < starts.length; row++) {
    const start = starts[row];
    if (!isVisibleAscii(bytes[start]) && skipPadding(bytes, start, ends[row]) === ends[row]) ends[row] = start;
  }
}
