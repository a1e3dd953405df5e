import type { Conventions, DecimalMark, Evidence } from "./conventions.ts";
import { parseNumber, scanNumbers } from "./number-text.ts";
import { quoteCell } from "./quote-cell.ts";
import { scratch } from "./scratch.ts";
import type { Column } from "./table.ts";
import { wordsOf } from "./words.ts";

const NO_MARK = -1;
const STARTS_LIKE_NUMBER = /^\s*[\d+−.,-]/;
/** What programs write for most numbers, and `Number` reads as it is. */
const PLAIN = /^-?\d+(?:\.\d+)?$/;

/** Reads one column as numbers, with one decimal mark for all of it. */
export class NumberReader {
  readonly #column: Column;
  readonly #length: number;
  readonly #conventions: Conventions;
  #examined = false;
  #mark: DecimalMark | undefined;
  #markByte = NO_MARK;

  constructor(column: Column, length: number, conventions: Conventions) {
    this.#column = column;
    this.#length = length;
    this.#conventions = conventions;
  }

  readAll(): Float64Array {
    const numbers = scratch(Float64Array, this.#length);
    const cells = this.#column.utf8();
    if (cells === undefined) {
      for (let row = 0; row < numbers.length; row++) numbers[row] = this.#read(row);
      return numbers;
    }
    const words = wordsOf(cells.bytes);
    for (let row = 0; row < numbers.length; row++) {
      row = scanNumbers(words, cells.starts, cells.ends, this.#markByte, numbers, row);
      if (row < numbers.length) numbers[row] = this.#read(row);
    }
    return numbers;
  }

  problem(row: number): string {
    if (this.#column.isBlank(row)) return "is empty, and a number is needed.";
    const value = this.#column.text(row);
    const withPoint = parseNumber(value, ".");
    const withComma = parseNumber(value, ",");
    const cell = `is ${quoteCell(value)}`;
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) return `${cell}, which is not a number.`;
    if (this.#mark !== undefined) {
      return `${cell}, but this column's decimal mark is "${this.#mark}". Write all of its numbers one way.`;
    }
    const problem = `${cell}, which could be ${withPoint} or ${withComma}. Set --decimal-mark to point or comma.`;
    return this.#conventions.ask({ row, field: this.#column.name, value, problem });
  }

  #read(row: number): number {
    const value = this.#column.value(row);
    if (typeof value === "number") return Number.isFinite(value) ? value : Number.NaN;
    if (typeof value === "boolean") return Number(value);
    if (typeof value !== "string" || !STARTS_LIKE_NUMBER.test(value)) return Number.NaN;
    if (!this.#examined) this.#settleMark();
    if (this.#mark !== "," && value.length < 300 && PLAIN.test(value)) {
      if (this.#mark === "." || !value.includes(".")) return Number(value);
    }
    if (this.#mark !== undefined) return parseNumber(value, this.#mark);
    const withPoint = parseNumber(value, ".");
    return withPoint === parseNumber(value, ",") ? withPoint : Number.NaN;
  }

  #settleMark(): void {
    this.#examined = true;
    this.#mark = this.#conventions.settle("decimalMark", this.#column.name, () => this.#examine());
    this.#markByte = this.#mark?.charCodeAt(0) ?? NO_MARK;
  }

  #examine(): Evidence<DecimalMark> {
    let evidence: Evidence<DecimalMark>;
    let assumesPoint = this.#conventions.assumesPoint;
    for (let row = 0; row < this.#length; row++) {
      const value = this.#column.value(row);
      if (typeof value !== "string" || !/[.,]/.test(value)) continue;
      const fitsPoint = !Number.isNaN(parseNumber(value, "."));
      const fitsComma = !Number.isNaN(parseNumber(value, ","));
      if (fitsPoint !== fitsComma) return { proof: fitsPoint ? "." : "," };
      if (!fitsPoint) continue;
      assumesPoint &&= !value.includes(",");
      evidence = { guess: assumesPoint ? "." : null };
    }
    return evidence;
  }
}
