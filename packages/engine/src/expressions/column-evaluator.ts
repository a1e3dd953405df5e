import { scratch } from "../table/scratch.ts";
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

/** In a loop, a `Number.NaN` that has not been reached yet is a look-up, and the numbers that it stands beside get boxed. */
const NO_NUMBER = Number.NaN;
const UNDECIDED = Float64Array.of(NO_NUMBER);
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
    if (term.kind === "if" && !isLookUp(term)) {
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
    const results = scratch(Float64Array, alike.length);
    for (let row = 0; row < results.length; row = copyToAlike(results, alike, row + 1)) {
      const result = evaluateRow(term, scope.at(row));
      results[row] = scope.refusal ? Number.NaN : result;
    }
    return lacked.size > 0 ? UNDECIDED : results;
  }
}

/** Whether a choice tests a field's text and reads no other field, as `type == "share" ? 8 : 1` does. */
function isLookUp(choice: Term & { kind: "if" }): boolean {
  const [test] = choice.args;
  const testsText = test.kind === "in" || (test.kind === "==" && comparedAs(...test.args) === "text");
  return testsText && fieldsOf(test).length === 1 && fieldsOf(choice).length === 1;
}

/** Returns the next row that is the first of its kind. */
function copyToAlike(results: Float64Array, alike: Uint32Array, from: number): number {
  let row = from | 0;
  for (; row < results.length && alike[row] !== row; row++) results[row] = results[alike[row]];
  return row;
}

function resultsFor(...operands: RowNumbers[]): RowNumbers {
  return scratch(Float64Array, Math.max(...operands.map(({ length }) => length)));
}

function calculateAll(operator: Arithmetic, left: RowNumbers, right: RowNumbers): RowNumbers {
  return fillCalculated(operator, left, right, resultsFor(left, right));
}

function fillCalculated(operator: Arithmetic, left: RowNumbers, right: RowNumbers, results: RowNumbers): RowNumbers {
  const leftCount = left.length | 0;
  const rightCount = right.length | 0;
  for (let row = 0, a = 0, b = 0; row < results.length; row++) {
    if (row < leftCount) a = left[row];
    if (row < rightCount) b = right[row];
    results[row] = calculate(operator, a, b);
  }
  return results;
}

function compareAll(operator: "==" | "<" | "<=", left: RowNumbers, right: RowNumbers): RowNumbers {
  const [ifLess, ifEqual] = [Number(compare(operator, 0, 1)), Number(compare(operator, 0, 0))];
  return fillCompared(ifLess, ifEqual, left, right, resultsFor(left, right));
}

/** With no branch on how a row compares, which is hard to predict. */
function fillCompared(
  ifLess: number,
  ifEqual: number,
  left: RowNumbers,
  right: RowNumbers,
  results: RowNumbers,
): RowNumbers {
  const leftCount = left.length | 0;
  const rightCount = right.length | 0;
  for (let row = 0, a = 0, b = 0; row < results.length; row++) {
    if (row < leftCount) a = left[row];
    if (row < rightCount) b = right[row];
    const truth = (Number(a < b) & ifLess) | (Number(a <= b) & Number(b <= a) & ifEqual);
    results[row] = Number.isNaN(a) || Number.isNaN(b) ? NO_NUMBER : truth;
  }
  return results;
}

function chooseAll(tests: RowNumbers, then: RowNumbers, otherwise: RowNumbers): RowNumbers {
  if (tests.length === 1 && !Number.isNaN(tests[0])) return tests[0] === 1 ? then : otherwise;
  const results = resultsFor(tests, then, otherwise);
  return fillChosen(tests, rowMask(tests), then, rowMask(then), otherwise, rowMask(otherwise), results);
}

function fillChosen(
  tests: RowNumbers,
  testMask: number,
  then: RowNumbers,
  thenMask: number,
  otherwise: RowNumbers,
  otherwiseMask: number,
  results: RowNumbers,
): RowNumbers {
  for (let row = 0; row < results.length; row++) {
    const test = tests[row & testMask];
    if (test === 1) results[row] = then[row & thenMask];
    else results[row] = test === 0 ? otherwise[row & otherwiseMask] : NO_NUMBER;
  }
  return results;
}
