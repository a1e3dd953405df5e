import type { Table, TimeFormat } from "../table/table.ts";
import { alikeRows } from "./alike-rows.ts";
import { type Arithmetic, calculate, compare } from "./arithmetic.ts";
import { evaluateNumber, holds } from "./evaluate.ts";
import { hoursBetween } from "./functions.ts";
import { RowScope } from "./row-scope.ts";
import { comparedAs, fieldsOf, type Term, typeOf } from "./term.ts";

/** A number for each row, or a single one for them all. Read it at `row & rowMask(values)`. */
export type RowNumbers = Float64Array;

export function rowMask(values: RowNumbers): number {
  return values.length === 1 ? 0 : -1;
}

const UNDECIDED = Float64Array.of(Number.NaN);
const ZERO = Float64Array.of(0);
const ONE = Float64Array.of(1);
/** Up to here, making arrays costs more than evaluating each row. */
const FEW_ROWS = 4;

/**
 * Evaluates a term for a whole table, one operator at a time. It decides only the plain rows. A row with anything
 * blank or unreadable comes out NaN, and whoever needs that row asks `evaluate`, which alone knows those cases.
 */
export class ColumnEvaluator {
  readonly #table: Table;
  readonly #timeFormat: TimeFormat;

  constructor(table: Table, timeFormat: TimeFormat) {
    this.#table = table;
    this.#timeFormat = timeFormat;
  }

  /** What `evaluateNumber` gives, or NaN. */
  numbers(term: Term): RowNumbers {
    if (this.#table.length <= FEW_ROWS) return UNDECIDED;
    if (term.kind === "field") return this.#table.column(term.name)?.numbers() ?? UNDECIDED;
    if (term.kind === "arithmetic") {
      const [left, right] = term.args;
      return calculateAll(term.operator, this.numbers(left), right ? this.numbers(right) : ZERO);
    }
    if (term.kind === "if") {
      return chooseAll(this.truths(term.args[0]), this.numbers(term.args[1]), this.numbers(term.args[2]));
    }
    if (term.kind === "??" && term.args[0].kind === "field") {
      const isPresent = this.#table.column(term.args[0].name) !== undefined;
      return this.numbers(term.args[isPresent ? 0 : 1]);
    }
    if (term.kind === "call" && term.name === "hoursBetween") {
      const [from, to] = term.args.map((arg) => arg.kind === "field" && this.#table.column(arg.name));
      if (from && to) {
        const toMs = to.times(this.#timeFormat);
        return from.times(this.#timeFormat).map((fromMs, row) => hoursBetween(fromMs, toMs[row]));
      }
    }
    return typeOf(term) === "boolean" ? this.truths(term) : this.#byDistinctValue(term, evaluateNumber);
  }

  /** What `holds` gives, as 0 or 1, or NaN. */
  truths(term: Term): RowNumbers {
    if (this.#table.length <= FEW_ROWS) return UNDECIDED;
    switch (term.kind) {
      case "!":
        return chooseAll(this.truths(term.args[0]), ZERO, ONE);
      case "&&":
        return chooseAll(this.truths(term.args[0]), this.truths(term.args[1]), ZERO);
      case "||":
        return chooseAll(this.truths(term.args[0]), ONE, this.truths(term.args[1]));
      case "==":
      case "<":
      case "<=":
        if (comparedAs(...term.args) !== "number") break;
        return compareAll(term.kind, this.numbers(term.args[0]), this.numbers(term.args[1]));
    }
    return this.#byDistinctValue(term, (whole, scope) => Number(holds(whole, scope)));
  }

  #byDistinctValue(term: Term, evaluateRow: (term: Term, scope: RowScope) => number): RowNumbers {
    const fields = fieldsOf(term).filter((field) => this.#table.column(field));
    const alike = fields.length === 0 ? new Uint32Array(1) : alikeRows(this.#table, fields);
    const lacked = new Set<string>();
    const scope = new RowScope(this.#table, this.#timeFormat, lacked);
    const results = new Float64Array(alike.length);
    for (let row = 0; row < results.length; row++) {
      const result = alike[row] === row ? evaluateRow(term, scope.at(row)) : results[alike[row]];
      results[row] = alike[row] === row && scope.refusal ? Number.NaN : result;
    }
    return lacked.size > 0 ? UNDECIDED : results;
  }
}

function calculateAll(operator: Arithmetic, left: RowNumbers, right: RowNumbers): RowNumbers {
  const results = new Float64Array(Math.max(left.length, right.length));
  const [leftMask, rightMask] = [rowMask(left), rowMask(right)];
  for (let row = 0; row < results.length; row++) {
    results[row] = calculate(operator, left[row & leftMask], right[row & rightMask]);
  }
  return results;
}

function compareAll(operator: "==" | "<" | "<=", left: RowNumbers, right: RowNumbers): RowNumbers {
  const results = new Float64Array(Math.max(left.length, right.length));
  const [leftMask, rightMask] = [rowMask(left), rowMask(right)];
  for (let row = 0; row < results.length; row++) {
    const a = left[row & leftMask];
    const b = right[row & rightMask];
    results[row] = Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : Number(compare(operator, a, b));
  }
  return results;
}

function chooseAll(tests: RowNumbers, then: RowNumbers, otherwise: RowNumbers): RowNumbers {
  if (tests.length === 1 && !Number.isNaN(tests[0])) return tests[0] === 1 ? then : otherwise;
  const results = new Float64Array(Math.max(tests.length, then.length, otherwise.length));
  const [testMask, thenMask, otherwiseMask] = [rowMask(tests), rowMask(then), rowMask(otherwise)];
  for (let row = 0; row < results.length; row++) {
    const test = tests[row & testMask];
    if (test === 1) results[row] = then[row & thenMask];
    else results[row] = test === 0 ? otherwise[row & otherwiseMask] : Number.NaN;
  }
  return results;
}
