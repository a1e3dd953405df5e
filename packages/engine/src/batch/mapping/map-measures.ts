import { rowMask } from "../../expressions/column-evaluator.ts";
import { evaluateNumber } from "../../expressions/evaluate.ts";
import { fieldsOf } from "../../expressions/term.ts";
import { Digest } from "../digest.ts";
import type { RowColumn } from "../draft.ts";
import { EVENT_LIMITS } from "../limits.ts";
import { quoted } from "./bad-rows.ts";
import type { Bound, BoundInput } from "./bound-input.ts";
import type { RowReader } from "./row-reader.ts";

/** `Measures.numbers`, by row. */
export function mapNumbers({ numbers }: BoundInput, reader: RowReader, rows: Uint32Array): RowColumn<Float64Array> {
  const column = { values: new Float64Array(reader.table.length * numbers.length), width: numbers.length };
  numbers.forEach(({ kind, value, where }, position) => {
    const matching = reader.where(rows, where);
    if (kind === "weight") fillWeights(column, position, value, reader, matching);
    else fillHashes(column, position, value, reader, matching);
  });
  return column;
}

/** `Measures.tests`, by row. */
export function mapTests({ tests }: BoundInput, reader: RowReader, rows: Uint32Array): RowColumn<Uint8Array> {
  const width = tests.length;
  const values = new Uint8Array(reader.table.length * width);
  tests.forEach((test, position) => {
    const matching = reader.where(rows, test);
    for (let at = 0; at < matching.length; at++) values[matching[at] * width + position] = 1;
  });
  return { values, width };
}

function fillWeights(
  { values, width }: RowColumn<Float64Array>,
  position: number,
  weight: Bound,
  reader: RowReader,
  rows: Uint32Array,
): void {
  const plain = reader.columns.numbers(weight.term);
  const mask = rowMask(plain);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const number = plain[row & mask];
    values[row * width + position] = isWeight(number) ? number : weightOfRow(weight, reader, row);
  }
}

function isWeight(number: number): boolean {
  return Math.abs(number) <= EVENT_LIMITS.weight;
}

function weightOfRow({ term, name }: Bound, reader: RowReader, row: number): number {
  const number = reader.read(row, term, evaluateNumber) ?? 0;
  if (isWeight(number)) return number;
  if (Number.isNaN(number) && reader.blameBlank(row, `the weight \`${name}\``)) return 0;
  const field = fieldsOf(term).find((candidate) => reader.scope.has(candidate)) ?? name;
  const value = reader.table.column(field)?.value(row) ?? number;
  const result = field === name ? "" : `, which makes the weight \`${name}\` ${number}`;
  const problem = `is ${quoted(value)}${result}. A weight must be a number up to ${EVENT_LIMITS.weight} in size.`;
  reader.bad.add(row, { field, value, problem });
  return 0;
}

function fillHashes(
  { values, width }: RowColumn<Float64Array>,
  position: number,
  { term }: Bound,
  reader: RowReader,
  rows: Uint32Array,
): void {
  for (let at = position; at < values.length; at += width) values[at] = Number.NaN;
  const { bytes, starts, ends } = reader.cells(rows, term);
  const digest = new Digest();
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    if (ends[row] > starts[row])
      values[row * width + position] = digest.addBytes(bytes, starts[row], ends[row]).finish();
  }
}
