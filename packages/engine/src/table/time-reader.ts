import { DateTime } from "luxon";
import type { Conventions, DateOrder, Evidence, TimeUnit } from "./conventions.ts";
import { epochsToMs, epochToMs, longEpochToMs } from "./epoch.ts";
import { quoteCell } from "./quote-cell.ts";
import { scratch } from "./scratch.ts";
import type { Column, TimeFormat, Utf8Cells } from "./table.ts";
import { TimeScanner } from "./time-scanner.ts";
import { clockInDigits, timeInDigits } from "./written-time.ts";
import { type Zone, zoneNamed } from "./zone.ts";

const DAY_MS = 86_400_000;
const ORDERS: readonly DateOrder[] = ["dmy", "mdy", "ymd"];
const ORDER_NAMES = { dmy: "day first", mdy: "month first", ymd: "year first" };
const DAY_FORMATS = { dmy: "d MMMM yyyy", mdy: "MMMM d, yyyy", ymd: "yyyy MMMM d" };
const PACKED_DATE = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?$/;
/** How a spreadsheet counts the days from 1990 to 2060. */
const DAY_NUMBERS = { from: 32_874, to: 58_441 };

const scanner = new TimeScanner();

/** Reads one column, or a date column and a time-of-day column, as times, with one date order for all of it. */
export class TimeReader {
  readonly #column: Column;
  readonly #cells: Utf8Cells | undefined;
  readonly #timeOfDay: Column | undefined;
  readonly #length: number;
  readonly #conventions: Conventions;
  readonly #zone: Zone;
  readonly #unit: TimeUnit | undefined;
  #order: DateOrder | undefined;
  #orderExamined: boolean;
  #digits: "date" | "epoch" | undefined;
  #digitsExamined: boolean;
  /** The column's numbers, once one of them has turned out to be an epoch time. */
  #epochCounts: Float64Array | undefined;

  constructor(column: Column, length: number, conventions: Conventions, format: TimeFormat, timeOfDay?: Column) {
    this.#column = column;
    this.#cells = column.utf8();
    this.#timeOfDay = timeOfDay;
    this.#length = length;
    this.#conventions = conventions;
    this.#zone = zoneNamed(format.timeZone);
    this.#unit = format.timeUnit ?? conventions.given("timeUnit");
    this.#order = conventions.given("dateOrder") ?? format.dateOrder;
    this.#orderExamined = this.#order !== undefined;
    if (this.#unit !== undefined) this.#digits = "epoch";
    else if (this.#order === "ymd" || timeOfDay !== undefined) this.#digits = "date";
    this.#digitsExamined = this.#digits !== undefined;
  }

  readAll(): Float64Array {
    const times = scratch(Float64Array, this.#length);
    for (let row = 0; row < times.length; row++) {
      if (this.#epochCounts) row = epochsToMs(this.#epochCounts, this.#unit, times, row);
      if (row === times.length) break;
      times[row] = this.#load(row).dateTime(this.#order) ? this.#scannedTime(row) : this.#readUnusual(row);
    }
    return times;
  }

  problem(row: number): string {
    if (this.#column.isBlank(row)) return "is empty, and a time is needed.";
    const value = this.#column.text(row);
    const cell = `is ${quoteCell(value)}`;
    const ask = (problem: string): string => this.#conventions.ask({ row, field: this.#column.name, value, problem });
    const readings = this.#readings(row);
    if (this.#order === undefined && !agree(readings)) {
      const days = readings.map(({ order, day }) => describeDay(day, order)).join(" or ");
      const orders = readings.map(({ order }) => order).join(" or ");
      return ask(`${cell}, which could be ${days}. Set --date-order (input.dateOrder) to ${orders}.`);
    }
    if (this.#order !== undefined && readings.length > 0 && !readings.some(({ order }) => order === this.#order)) {
      return `${cell}, but this column's dates are ${ORDER_NAMES[this.#order]}. Write all of them one way, or check --date-order (input.dateOrder).`;
    }
    if (Number.isNaN(this.#column.numbers()[row]) && /^\d{1,3}[.,]\d{3}$/.test(value))
      return this.#column.numberProblem(row);
    if (this.#digits === undefined && this.#mayBeDayNumber(row)) {
      const fix = "Format the column as dates, or set --time-unit (input.timeUnit) to s.";
      return ask(`${cell}, which could be a spreadsheet's day number or epoch seconds. ${fix}`);
    }
    const isPacked = this.#scanPacked(row);
    if (isPacked && this.#digits === undefined) {
      return ask(
        `${cell}, which could be a date or an epoch time. Set --date-order (input.dateOrder) to ymd, or --time-unit (input.timeUnit).`,
      );
    }
    if (this.#timeOfDay !== undefined && (isPacked || readings.length > 0)) {
      const clock = this.#timeOfDay.isBlank(row) ? "empty" : quoteCell(this.#timeOfDay.text(row));
      return `${cell}, but "${this.#timeOfDay.name}" is ${clock}, which is not a time of day such as 15:30 or 3:30 PM.`;
    }
    if (scanner.loadText(value).clock()) {
      return `${cell}, a time of day with no date. Name the date's column first: --time-field DATE --time-field TIME (input.time: [DATE, TIME]).`;
    }
    if (this.#scanText(value.replace(/ [A-Z]{3,5}$/, ""), this.#order ?? "dmy")) {
      return `${cell}, and a zone's short name can mean several offsets. Write the offset, or remove the name and set --time-zone (input.timeZone).`;
    }
    return `${cell}, which is not a date and time. Write one that exists, such as 2026-03-04T15:30:00Z.`;
  }

  #load(row: number): TimeScanner {
    return loadCell(this.#column, this.#cells, row);
  }

  /** The instant of the date that the scanner holds. */
  #scannedTime(row: number): number {
    const dayMs = scanner.day * DAY_MS;
    if (this.#timeOfDay !== undefined && !scanClock(this.#timeOfDay, row)) return Number.NaN;
    const wallMs = dayMs + scanner.clockMs;
    return scanner.hasOffset ? wallMs - scanner.offsetMinutes * 60_000 : this.#zone.toUtc(wallMs);
  }

  #readUnusual(row: number): number {
    if (!scanner.neededOrder) {
      const count = this.#column.numbers()[row];
      if (!Number.isNaN(count)) return this.#readNumeric(row, count);
    }
    if (this.#scan(row, this.#order)) return this.#scannedTime(row);
    if (!scanner.neededOrder || this.#order !== undefined) return Number.NaN;
    if (!this.#orderExamined) {
      this.#orderExamined = true;
      this.#order = this.#conventions.settle("dateOrder", this.#column.name, () => this.#examineOrder());
      return this.#readUnusual(row);
    }
    const readings = this.#readings(row);
    return readings.length > 0 && agree(readings) && this.#scan(row, readings[0].order)
      ? this.#scannedTime(row)
      : Number.NaN;
  }

  #readNumeric(row: number, count: number): number {
    if (!this.#digitsExamined) {
      this.#digitsExamined = true;
      this.#digits = this.#conventions.settle("digits", this.#column.name, () => this.#examineDigits());
    }
    if (this.#digits === "date" && this.#scanPacked(row)) return this.#scannedTime(row);
    if (this.#digits !== "epoch" || this.#timeOfDay !== undefined) return Number.NaN;
    this.#epochCounts = this.#column.numbers();
    if (count <= 1 && typeof this.#column.value(row) === "boolean") return Number.NaN;
    if (count <= Number.MAX_SAFE_INTEGER) return epochToMs(count, this.#unit);
    return longEpochToMs(count, this.#column.text(row), this.#unit);
  }

  #scan(row: number, order: DateOrder | undefined): boolean {
    if (this.#load(row).dateTime(order)) return true;
    return !(scanner.neededOrder && order === undefined) && this.#scanText(this.#column.text(row), order);
  }

  #scanText(text: string, order: DateOrder | undefined): boolean {
    return scanner.loadText(timeInDigits(text, order)).dateTime(order);
  }

  /** Reads 20260304, 202603041530 or 20260304153000. */
  #scanPacked(row: number): boolean {
    const match = PACKED_DATE.exec(this.#column.text(row));
    if (match === null) return false;
    const [, year, month, day, hour = "00", minute = "00", second = "00"] = match;
    return scanner.loadText(`${year}-${month}-${day} ${hour}:${minute}:${second}`).dateTime(undefined);
  }

  /** The day that a cell is under each order in which it exists. */
  #readings(row: number): Reading[] {
    const text = this.#load(row).dateTime("dmy") ? undefined : this.#column.text(row);
    const readings: Reading[] = [];
    for (const order of ORDERS) {
      // With no order set, `04-Mar-26` is day first, and is not asked about.
      const loaded = text === undefined ? this.#load(row) : scanner.loadText(timeInDigits(text, this.#order && order));
      if (loaded.dateTime(order)) readings.push({ order, day: scanner.day });
    }
    return readings;
  }

  #examineOrder(): Evidence<DateOrder> {
    for (let row = 0; row < this.#length; row++) {
      const readings = this.#readings(row);
      // Year first in two digits is too rare to be proved by one cell, which may be a slip such as 31/02/26.
      if (readings.length === 1 && readings[0].order !== "ymd") return { proof: readings[0].order };
    }
    return { guess: null };
  }

  #examineDigits(): Evidence<"date" | "epoch"> {
    const counts = this.#column.numbers();
    const isWorkbook = this.#conventions.given("origin") === "workbook";
    let guess: "epoch" | null = "epoch";
    for (let row = 0; row < this.#length; row++) {
      if (this.#mayBeDayNumber(row)) {
        // In CSV, whole numbers of this size are more often seconds from the start of a log.
        if (isWorkbook || !Number.isInteger(counts[row])) guess = null;
      } else if (this.#scanPacked(row)) guess = null;
      else if (!Number.isNaN(counts[row])) return { proof: "epoch" };
    }
    return { guess };
  }

  #mayBeDayNumber(row: number): boolean {
    const count = this.#column.numbers()[row];
    return this.#column.untyped && count >= DAY_NUMBERS.from && count < DAY_NUMBERS.to;
  }
}

interface Reading {
  order: DateOrder;
  day: number;
}

function agree(readings: Reading[]): boolean {
  return readings.every(({ day }) => day === readings[0].day);
}

function describeDay(day: number, order: DateOrder): string {
  return DateTime.fromMillis(day * DAY_MS, { zone: "utc", locale: "en-US" }).toFormat(DAY_FORMATS[order]);
}

function loadCell(column: Column, cells: Utf8Cells | undefined, row: number): TimeScanner {
  if (cells !== undefined) return scanner.load(cells.bytes, cells.starts[row], cells.ends[row]);
  const value = column.value(row);
  return scanner.loadText(typeof value === "string" ? value : "");
}

function scanClock(column: Column, row: number): boolean {
  return loadCell(column, column.utf8(), row).clock() || scanner.loadText(clockInDigits(column.text(row))).clock();
}
