import { evaluate, evaluateTime } from "../../expressions/evaluate.ts";
import type { Term } from "../../expressions/term.ts";
import type { Value } from "../../model/model.ts";
import { scratch } from "../../table/scratch.ts";
import { EVENT_LIMITS } from "../limits.ts";
import { quoted } from "./bad-rows.ts";
import type { BoundInput } from "./bound-input.ts";
import { greatestWithin } from "./greatest-within.ts";
import type { RowReader } from "./row-reader.ts";

/** Times by row, and for a row that gave none and so happens now, a 1 in `isNow`. */
export interface RowTimes {
  timesMs: Float64Array;
  isNow?: Uint8Array;
  /** The latest of the rows' times, if that is known. */
  latestMs?: number;
}

export function mapTimes(input: BoundInput, reader: RowReader, rows: Uint32Array, nowMs: number | undefined): RowTimes {
  const { table, scope, bad } = reader;
  const [date, timeOfDay] = input.time.map(({ term }) => reader.columnOf(term));
  const isPlain = date && (input.time.length === 1 || timeOfDay);
  const given = isPlain ? date.times(scope.timeFormat, timeOfDay) : derivedTimes(input.wholeTime, reader, rows);
  const latestMs = Math.min(EVENT_LIMITS.latestMs, (nowMs ?? Infinity) + EVENT_LIMITS.leadMs);
  const greatestMs = greatestWithin(given, EVENT_LIMITS.earliestMs, latestMs);
  if (!Number.isNaN(greatestMs))
    return { timesMs: given, latestMs: rows.length === given.length ? greatestMs : undefined };

  const field = input.time[0].name;
  let timesMs = given;
  let isNow: Uint8Array | undefined;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const timeMs = given[row];
    if ((timeMs >= EVENT_LIMITS.earliestMs && timeMs <= latestMs) || bad.has(row)) continue;
    const value = evaluate(input.time[0].term, scope.at(row));
    if (!Number.isNaN(timeMs)) bad.add(row, { field, value, problem: rangeProblem(timeMs, value, nowMs) });
    else if (isPlain && !(date.isBlank(row) && (timeOfDay?.isBlank(row) ?? true))) {
      bad.add(row, { field, value, problem: date.timeProblem(row, scope.timeFormat, timeOfDay) });
    } else if (nowMs !== undefined && (input.time.length === 1 || value === null)) {
      // The column's own array must not be changed.
      if (!isNow) timesMs = given.slice();
      isNow ??= new Uint8Array(table.length);
      timesMs[row] = nowMs;
      isNow[row] = 1;
    } else {
      evaluate(input.wholeTime, scope.at(row));
      if (!reader.blameBlank(row, "the event's time")) bad.add(row, { field, value, problem: "gives no time." });
    }
  }
  return { timesMs, isNow };
}

function derivedTimes(term: Term, reader: RowReader, rows: Uint32Array): Float64Array {
  const timesMs = scratch(Float64Array, reader.table.length);
  for (const row of rows) timesMs[row] = reader.read(row, term, evaluateTime) ?? Number.NaN;
  return timesMs;
}

function rangeProblem(timeMs: number, value: Value, nowMs: number | undefined): string {
  if (nowMs === undefined || timeMs < EVENT_LIMITS.earliestMs || timeMs > EVENT_LIMITS.latestMs) {
    return `is ${quoted(value)}, which is outside the years 0000 to 9999. If it is a number, check input.timeUnit.`;
  }
  const now = new Date(nowMs).toISOString();
  return `is ${quoted(value)}, which is over 5 minutes after now (${now}). Check the sender's clock and time zone.`;
}
