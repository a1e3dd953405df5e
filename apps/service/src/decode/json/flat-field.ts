import {
  BaseColumn,
  type Column,
  type ColumnContext,
  scanNumber,
  toValue,
  type Value,
  ValueColumn,
} from "@ebbline/engine/shard";
import { skipPadding } from "../padding.ts";
import { Utf8Column } from "../utf8-column.ts";
import { parseJson } from "./parse-json.ts";

/** What a cell holds. `text` has no escapes, and its place is inside the quotes. `other` is any other JSON. */
export const KIND = { blank: 0, text: 1, number: 2, other: 4 } as const;

const POINT = 0x2e;

/** Where one key's value is in each line. Nothing is read from there until a model asks for the column. */
export class FlatField {
  readonly #starts: Uint32Array;
  readonly #ends: Uint32Array;
  readonly #kinds: Uint8Array;
  #seenKinds = 0;

  constructor(rows: number) {
    this.#starts = new Uint32Array(rows);
    this.#ends = new Uint32Array(rows);
    this.#kinds = new Uint8Array(rows);
  }

  set(row: number, kind: number, start: number, end: number): void {
    this.#starts[row] = start;
    this.#ends[row] = end;
    this.#kinds[row] = kind;
    this.#seenKinds |= kind;
  }

  /** `ascii` is all of `bytes` as text, if they are ASCII. */
  column(name: string, context: ColumnContext, bytes: Buffer, ascii: string | undefined): Column {
    const starts = this.#starts;
    const ends = this.#ends;
    if (this.#seenKinds === KIND.text) {
      for (let row = 0; row < starts.length; row++) {
        if (skipPadding(bytes, starts[row], ends[row]) === ends[row]) ends[row] = starts[row];
      }
      return new Utf8Column(name, context, { bytes, starts, ends }, ascii);
    }
    const textAt = (row: number): string =>
      ascii?.slice(starts[row], ends[row]) ?? bytes.toString("utf8", starts[row], ends[row]);
    const numbers = this.#seenKinds === KIND.number ? this.#numbers(bytes, textAt) : undefined;
    if (numbers) return new NumbersColumn(name, context, numbers);
    const values = Array.from(this.#kinds, (kind, row) => {
      if (kind === KIND.blank) return null;
      return toValue(kind === KIND.text ? textAt(row) : parseJson(textAt(row)));
    });
    return new ValueColumn(name, context, values);
  }

  /** Undefined if one is too long for a double to hold exactly. */
  #numbers(bytes: Buffer, textAt: (row: number) => string): Float64Array | undefined {
    const numbers = new Float64Array(this.#kinds.length);
    for (let row = 0; row < numbers.length; row++) {
      numbers[row] = scanNumber(bytes, this.#starts[row], this.#ends[row], POINT);
      if (this.#kinds[row] === KIND.blank || !Number.isNaN(numbers[row])) continue;
      numbers[row] = Number(textAt(row));
      if (Math.abs(numbers[row]) > Number.MAX_SAFE_INTEGER) return undefined;
    }
    return numbers;
  }
}

class NumbersColumn extends BaseColumn {
  readonly #numbers: Float64Array;

  constructor(name: string, context: ColumnContext, numbers: Float64Array) {
    super(name, context);
    this.#numbers = numbers;
  }

  value(row: number): Value {
    const number = this.#numbers[row];
    return Number.isNaN(number) ? null : number;
  }

  override numbers(): Float64Array {
    return this.#numbers;
  }
}
