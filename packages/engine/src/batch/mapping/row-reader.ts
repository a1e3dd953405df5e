import { ColumnEvaluator, type RowNumbers, rowMask } from "../../expressions/column-evaluator.ts";
import { chosen, evaluate, holds } from "../../expressions/evaluate.ts";
import { nameOf, type Refusal, RowScope } from "../../expressions/row-scope.ts";
import type { Term } from "../../expressions/term.ts";
import { textOf } from "../../expressions/values.ts";
import type { Value } from "../../model/model.ts";
import { scratch } from "../../table/scratch.ts";
import type { Column, Table, TimeFormat, Utf8Cells } from "../../table/table.ts";
import { CellWriter } from "../cell-writer.ts";
import { typedValue } from "../dictionary.ts";
import { firstOf } from "../draft.ts";
import { type BadRows, type Fault, quoted } from "./bad-rows.ts";
import type { Bound } from "./bound-input.ts";

const LISTED_COLUMNS = 30;

/** Evaluates terms for the rows that need them, and blames a row for each value that it needed and could not read. */
export class RowReader {
  readonly table: Table;
  readonly bad: BadRows;
  readonly scope: RowScope;
  readonly columns: ColumnEvaluator;

  constructor(table: Table, timeFormat: TimeFormat, bad: BadRows, lacked: Set<string>) {
    this.table = table;
    this.bad = bad;
    this.scope = new RowScope(table, timeFormat, lacked);
    this.columns = new ColumnEvaluator(table, timeFormat);
  }

  /** The column that a term is, if it is no more than that. */
  columnOf(term: Term): Column | undefined {
    return term.kind === "field" ? this.table.column(term.name) : undefined;
  }

  /** One row's result, by any of the ways to evaluate. Undefined if the row is bad, or turns out to be. */
  read<Result>(row: number, term: Term, how: (term: Term, scope: RowScope) => Result): Result | undefined {
    if (this.bad.has(row)) return undefined;
    const result = how(term, this.scope.at(row));
    if (!this.scope.refusal) return result;
    this.bad.add(row, this.#faultOf(this.scope.refusal, row));
    return undefined;
  }

  /** Those of `rows` for which a condition holds. */
  where(rows: Uint32Array, condition: Bound | undefined): Uint32Array {
    if (!condition) return rows;
    const truths = this.columns.truths(condition.term);
    const mask = rowMask(truths);
    if (mask === 0 && !Number.isNaN(truths[0])) return truths[0] === 1 ? rows : firstOf(rows, 0);
    const kept = scratch(Uint32Array, rows.length);
    const count = keepTrue(rows, truths, mask, kept);
    if (count >= 0) return firstOf(kept, count);
    let held = 0;
    for (let at = 0; at < rows.length; at++) if (this.holds(rows[at], condition, truths)) kept[held++] = rows[at];
    return firstOf(kept, held);
  }

  /** Whether a condition holds for a row, given what its columns decided. */
  holds(row: number, condition: Bound, truths: RowNumbers): boolean {
    const truth = truths[row & rowMask(truths)];
    return Number.isNaN(truth) ? this.read(row, condition.term, holds) === true : truth === 1;
  }

  /** A term's exact text, by row. Only `rows` are sure to be filled in. */
  cells(rows: Uint32Array, term: Term): Utf8Cells {
    const direct = this.columnOf(term)?.utf8();
    if (direct) return direct;
    const writer = new CellWriter(this.table.length);
    for (let row = 0, next = 0; row < this.table.length; row++) {
      if (next < rows.length && rows[next] === row) writer.addText(this.read(rows[next++], term, evaluateText) ?? "");
      writer.end();
    }
    return writer.cells();
  }

  /** Blames a row for the field that left the last result blank. False if no field did. */
  blameBlank(row: number, purpose: string): boolean {
    const field = this.scope.blankField;
    if (field === undefined) return false;
    const { names } = this.table;
    const listed = names.slice(0, LISTED_COLUMNS).map(quoted).join(", ") + (names.length > LISTED_COLUMNS ? ", …" : "");
    const problem = this.table.column(field)
      ? `is blank, and ${purpose} needs it.`
      : `is missing, and ${purpose} needs it. The fields are ${listed}.`;
    this.bad.add(row, { field, value: null, problem });
    return true;
  }

  #faultOf({ term, value, wanted }: Refusal, row: number): Fault {
    const column = wanted === "time" ? this.scope.timeColumn(term) : this.columnOf(term);
    if (!column) return { field: nameOf(term), value, problem: `gives ${quoted(value)}, which is not a number.` };
    const problem = wanted === "time" ? column.timeProblem(row, this.scope.timeFormat) : column.numberProblem(row);
    return { field: column.name, value, problem };
  }
}

/** Returns how many it kept, or -1 if one is undecided. It adds where it could branch, since truths are hard to predict. */
function keepTrue(rows: Uint32Array, truths: Float64Array, mask: number, kept: Uint32Array): number {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const truth = truths[row & mask];
    if (Number.isNaN(truth)) return -1;
    kept[count] = row;
    count += truth | 0;
  }
  return count;
}

/** Like `evaluate`, as text. A column's own text is exact where its value may not be. */
export function evaluateText(term: Term, scope: RowScope): string {
  const source = chosen(term, scope);
  const column = source.kind === "field" && scope.table.column(source.name);
  return column ? column.text(scope.row) : textOf(evaluate(source, scope));
}

/** Like `evaluate`, with the type that the value would have had as JSON. */
export function evaluateTyped(term: Term, scope: RowScope): Value {
  const source = chosen(term, scope);
  const value = evaluate(source, scope);
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  const isUntyped = source.kind === "field" && scope.table.column(source.name)?.untyped;
  return isUntyped && typeof value === "string" ? typedValue(value) : value;
}
