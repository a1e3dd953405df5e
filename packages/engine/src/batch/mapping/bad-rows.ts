import { InputError } from "../../errors.ts";
import type { Value } from "../../model/model.ts";
import { describePlace, type Table } from "../../table/table.ts";

const REPORTED = 5;
const SHOWN_LENGTH = 100;

/** What is wrong with a row. `problem` is worded to follow the field's quoted name. */
export interface Fault {
  field: string;
  value: Value;
  problem: string;
}

/** The rows of a table that cannot be read. Columns are checked one after another, so they are found in any order. */
export class BadRows {
  count = 0;
  readonly #table: Table;
  readonly #skipping: boolean;
  #isLeftOut: Uint8Array | undefined;
  readonly #first: (Fault & { row: number })[] = [];

  /** `erasedRows` are left out like bad ones, and not counted. */
  constructor(table: Table, skipping: boolean, erasedRows: readonly number[] = []) {
    this.#table = table;
    this.#skipping = skipping;
    for (const row of erasedRows) this.#leaveOut(row);
  }

  /** Whether a row needs no more work: it is bad, or comes after a row that refuses the table. */
  has(row: number): boolean {
    if (!this.#isLeftOut) return false;
    return this.#isLeftOut[row] === 1 || (!this.#skipping && this.count > 0 && row > this.#first[0].row);
  }

  add(row: number, fault: Fault): void {
    if (this.has(row)) return;
    this.#leaveOut(row);
    this.count++;
    const first = this.#first;
    if (first.length === REPORTED && row > first[REPORTED - 1].row) return;
    first.push({ ...fault, row });
    first.sort((a, b) => a.row - b.row).splice(REPORTED);
  }

  /** The errors of the first few. */
  errors(): InputError[] {
    return this.#first.map(({ row, field, value, problem }) => {
      const place = this.#table.place(row);
      const details = { ...place, field, value: shortened(value) };
      return new InputError("bad_event", `${describePlace(place)}: ${quoted(field)} ${problem}`, details);
    });
  }

  #leaveOut(row: number): void {
    this.#isLeftOut ??= new Uint8Array(this.#table.length);
    this.#isLeftOut[row] = 1;
  }
}

/** A value as a message shows it. */
export function quoted(value: Value): string {
  return typeof value === "number" ? String(value) : JSON.stringify(shortened(value));
}

/** Plain JSON of a size fit for an error. */
function shortened(value: Value): Value {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : value;
}
