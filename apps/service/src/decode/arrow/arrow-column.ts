import {
  BaseColumn,
  type Column,
  type ColumnContext,
  scratch,
  type TimeFormat,
  toValue,
  type Value,
  ValueColumn,
  zoneNamed,
} from "@ebbline/engine/shard";
import { type Column as ArrowColumn, Type } from "@uwdata/flechette";
import { NumberColumn } from "../number-column.ts";
import { asBuffer } from "../text.ts";
import { Utf8Column } from "../utf8-column.ts";
import { isText, textCells } from "./text-cells.ts";

/** For each of Arrow's time units, from seconds to nanoseconds. */
const UNITS_PER_SECOND = [1, 1e3, 1e6, 1e9];
const MAX_DATE_MS = 8.64e15;

/** `bytes` is the buffer that the column is a view of. */
export function arrowColumn(
  name: string,
  context: ColumnContext,
  column: ArrowColumn<unknown>,
  bytes: Uint8Array,
): Column {
  const { type } = column;
  if (isText(type)) return new Utf8Column(name, context, textCells(column, bytes));
  if (type.typeId === Type.Int || type.typeId === Type.Float) {
    return new NumberColumn(name, context, numbersOf(column), (row) => toValue(column.at(row)));
  }
  if (type.typeId === Type.Timestamp) {
    return new TimeColumn(name, context, millisecondsOf(column, type.unit), Boolean(type.timezone));
  }
  if (type.typeId === Type.Date) return new TimeColumn(name, context, numbersOf(column), false);
  if (type.typeId !== Type.Time) return new ValueColumn(name, context, Array.from(column, plainValue));
  const clocks = Array.from(millisecondsOf(column, type.unit), (timeMs) => isoText(timeMs)?.slice(11, -1) ?? null);
  return new ValueColumn(name, context, clocks);
}

/** Timestamps or dates. Without a zone of their own they are what a wall clock shows, like ISO text with no offset. */
class TimeColumn extends BaseColumn {
  readonly #timesMs: Float64Array;
  readonly #isUtc: boolean;

  constructor(name: string, context: ColumnContext, timesMs: Float64Array, isUtc: boolean) {
    super(name, context);
    this.#timesMs = timesMs;
    this.#isUtc = isUtc;
  }

  value(row: number): Value {
    const timeMs = this.#timesMs[row];
    if (Number.isNaN(timeMs)) return null;
    return isoText(timeMs)?.slice(0, this.#isUtc ? undefined : -1) ?? `${timeMs} ms`;
  }

  override times(format: TimeFormat, timeOfDay?: Column): Float64Array {
    if (timeOfDay !== undefined) return super.times(format, timeOfDay);
    if (this.#isUtc || format.timeZone === "UTC") return this.#timesMs;
    const zone = zoneNamed(format.timeZone);
    return this.#timesMs.map((wallMs) => (Math.abs(wallMs) < MAX_DATE_MS ? zone.toUtc(wallMs) : wallMs));
  }
}

function isoText(timeMs: number): string | null {
  return new Date(timeMs).toJSON();
}

/** NaN for a null, and for what is not finite. */
function numbersOf(column: ArrowColumn<unknown>): Float64Array {
  const numbers = scratch(Float64Array, column.length);
  const { type } = column;
  // Dates and half floats are stored as something other than the number that they stand for.
  const isStoredAsIs = type.typeId !== Type.Date && !(type.typeId === Type.Float && type.precision === 0);
  let start = 0;
  for (const batch of column.data) {
    const part = numbers.subarray(start, start + batch.length);
    const { values } = batch;
    if (!isStoredAsIs) for (let row = 0; row < part.length; row++) part[row] = batch.at(row) as number;
    else if (values instanceof BigInt64Array || values instanceof BigUint64Array) widen(values, part);
    else part.set(values as ArrayLike<number>);
    if (batch.nullCount > 0)
      for (let row = 0; row < part.length; row++) if (!batch.isValid(row)) part[row] = Number.NaN;
    start += part.length;
  }
  return type.typeId === Type.Float ? blankInfinities(numbers) : numbers;
}

function blankInfinities(numbers: Float64Array): Float64Array {
  for (let row = 0; row < numbers.length; row++) if (Math.abs(numbers[row]) === Infinity) numbers[row] = Number.NaN;
  return numbers;
}

/** By halves, since each `bigint` would be an object. */
function widen(values: BigInt64Array | BigUint64Array, numbers: Float64Array): void {
  const halves = new Uint32Array(values.buffer, values.byteOffset, numbers.length * 2);
  const isSigned = values instanceof BigInt64Array;
  for (let row = 0; row < numbers.length; row++) {
    const high = halves[2 * row + 1];
    numbers[row] = (isSigned ? high | 0 : high) * 2 ** 32 + halves[2 * row];
  }
}

function millisecondsOf(column: ArrowColumn<unknown>, unit: number): Float64Array {
  const times = numbersOf(column);
  const perMs = UNITS_PER_SECOND[unit] / 1000;
  if (perMs === 1) return times;
  for (let row = 0; row < times.length; row++) {
    const count = times[row];
    const timeMs = perMs < 1 ? count * 1000 : Math.floor(count / perMs);
    // A double holds nanoseconds only roughly, which matters when they are close to a whole millisecond.
    const isNearEdge = count > Number.MAX_SAFE_INTEGER && Math.abs(count / perMs - timeMs - 0.5) > 0.498;
    times[row] = isNearEdge && perMs > 1 ? Number((column.at(row) as bigint) / BigInt(perMs)) : timeMs;
  }
  return times;
}

/** Bytes, such as a UUID's, become hexadecimal. */
function plainValue(cell: unknown): Value {
  if (typeof cell !== "object" || cell === null) return toValue(cell);
  if (cell instanceof Uint8Array) return toValue(asBuffer(cell).toString("hex"));
  if (Array.isArray(cell) || ArrayBuffer.isView(cell)) return Array.from(cell as unknown[], plainValue);
  const entries = cell instanceof Map ? [...cell] : Object.entries(cell);
  return Object.fromEntries(entries.map(([key, child]) => [key, plainValue(child)]));
}
