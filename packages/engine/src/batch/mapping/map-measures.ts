import { rowMask } from "../../expressions/column-evaluator.ts";
import { evaluateNumber } from "../../expressions/evaluate.ts";
import { fieldsOf } from "../../expressions/term.ts";
import { scratch } from "../../table/scratch.ts";
import { Digest } from "../digest.ts";
import type { RowColumn } from "../draft.ts";
import { EVENT_LIMITS } from "../limits.ts";
import { quoted } from "./bad-rows.ts";
import type { Bound, BoundInput } from "./bound-input.ts";
import { greatestWithin } from "./greatest-within.ts";
import type { RowReader } from "./row-reader.ts";

/** `Measures.numbers`, by row. */
export function mapNumbers({ numbers }: BoundInput, reader: RowReader, rows: Uint32Array): RowColumn<Float64Array> {
  const width = numbers.length;
  const column = { values: scratch(Float64Array, reader.table.length * width), width };
  for (let position = 0; position < width; position++) {
    const { kind, value, where } = numbers[position];
    const matching = reader.where(rows, where);
    if (kind === "hash") {
      fillHashes(column, position, value, reader, matching);
      continue;
    }
    const plain = reader.columns.numbers(value.term);
    const isWholeColumn = matching === rows && plain.length === column.values.length && width === 1;
    if (isWholeColumn && areWeights(plain)) return { values: plain, width };
    fillWeights(column, position, value, plain, reader, matching);
  }
  return column;
}

/** `Measures.tests`, by row. */
export function mapTests({ tests }: BoundInput, reader: RowReader, rows: Uint32Array): RowColumn<Uint8Array> {
  const width = tests.length;
  const values = scratch(Uint8Array, reader.table.length * width);
  for (let position = 0; position < width; position++) {
    const truths = reader.columns.truths(tests[position].term);
    if (copyTruths(truths, rowMask(truths), values, width, position)) continue;
    for (let at = 0; at < rows.length; at++) {
      values[rows[at] * width + position] = Number(reader.holds(rows[at], tests[position], truths));
    }
  }
  return { values, width };
}

/** False if a row is undecided. */
function copyTruths(truths: Float64Array, mask: number, values: Uint8Array, width: number, position: number): boolean {
  for (let row = 0, at = position | 0; at < values.length; row++, at += width) {
    const truth = truths[row & mask];
    if (Number.isNaN(truth)) return false;
    values[at] = truth;
  }
  return true;
}

function fillWeights(
  { values, width }: RowColumn<Float64Array>,
  position: number,
  weight: Bound,
  plain: Float64Array,
  reader: RowReader,
  rows: Uint32Array,
): void {
  for (let at = 0; at < rows.length; at++) {
    at = copyWeights(plain, rowMask(plain), values, width, position, rows, at);
    if (at < rows.length) values[rows[at] * width + position] = weightOfRow(weight, reader, rows[at]);
  }
}

/** Returns where among `rows` it met one that is no weight. */
function copyWeights(
  plain: Float64Array,
  mask: number,
  values: Float64Array,
  width: number,
  position: number,
  rows: Uint32Array,
  from: number,
): number {
  let at = from | 0;
  for (; at < rows.length; at++) {
    const row = rows[at];
    const number = plain[row & mask];
    if (!isWeight(number)) break;
    values[row * width + position] = number;
  }
  return at;
}

function areWeights(numbers: Float64Array): boolean {
  return !Number.isNaN(greatestWithin(numbers, -EVENT_LIMITS.weight, EVENT_LIMITS.weight));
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
