import type { DateOrder } from "./conventions.ts";

const [SPACE, PLUS, COMMA, DASH, DOT, SLASH, ZERO, COLON] = new TextEncoder().encode(" +,-./0:");
const [A, M, P, T, Z] = new TextEncoder().encode("amptz");
const LOWER_CASE = 0x20;
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const LONGEST_TIME = 48;
/** As in Luxon, which reads the dates that are spelled out: 60 is 2060 and 61 is 1961. */
const LAST_YEAR_OF_2000S = 60;
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

/** Days since 1970, or NaN if the calendar has no such date. */
function dayNumber(year: number, month: number, day: number): number {
  if (month < 1 || month > 12 || day < 1) return Number.NaN;
  const leapDay = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0;
  const dayOfYear = DAYS_BEFORE_MONTH[month - 1] + (month > 2 ? leapDay : 0) + day - 1;
  if (dayOfYear >= DAYS_BEFORE_MONTH[month] + (month > 1 ? leapDay : 0)) return Number.NaN;
  const leapDaysBefore = ((year + 3) >> 2) - (((year + 99) / 100) | 0) + (((year + 399) / 400) | 0);
  return year * 365 + leapDaysBefore + dayOfYear - 719_528;
}

/**
 * The fast path for times written in digits, straight from bytes: `2026-03-04T15:30:00.250+01:00`, `4/3/2026 3:30 PM`.
 * Every other form goes through Luxon first, and the tests hold this to what Luxon reads.
 */
export class TimeScanner {
  /** What the last successful read found. `offsetMinutes` means something only if `hasOffset`. */
  day = 0;
  clockMs = 0;
  hasOffset = false;
  offsetMinutes = 0;
  /** Whether the last date was three numbers that only a date order tells apart. */
  neededOrder = false;

  readonly #scratch = new Uint8Array(LONGEST_TIME);
  #bytes: Uint8Array = this.#scratch;
  #at = 0;
  #end = 0;
  /** The date that `day` is. Rows that follow one another mostly share it. */
  #year = 1970;
  #month = 1;
  #dayOfMonth = 1;

  load(bytes: Uint8Array, start: number, end: number): this {
    this.#bytes = bytes;
    this.#at = start;
    this.#end = end;
    return this;
  }

  loadText(text: string): this {
    const scratch = this.#scratch;
    const length = text.length > LONGEST_TIME ? 0 : text.length;
    for (let at = 0; at < length; at++) scratch[at] = Math.min(text.charCodeAt(at), 0xff);
    return this.load(scratch, 0, length);
  }

  /** Reads a date and perhaps a time of day. True if that is all there is, and it exists. */
  dateTime(order: DateOrder | undefined): boolean {
    if (this.#fullWidth(order)) return this.#at === this.#end || this.#offset();
    if (!this.#date(order)) return false;
    if (this.#at === this.#end) {
      this.clockMs = 0;
      this.hasOffset = false;
      return true;
    }
    const separator = this.#bytes[this.#at++];
    return (separator === SPACE || (separator | LOWER_CASE) === T) && this.clock();
  }

  /** Reads a time of day and perhaps an offset. True if that is all there is, and it exists. */
  clock(): boolean {
    let hour = this.#number(1, 2);
    if (hour < 0 || !this.#take(COLON)) return false;
    const minute = this.#number(2, 2);
    const hasSeconds = this.#take(COLON);
    const second = hasSeconds ? this.#number(2, 2) : 0;
    const millisecond = hasSeconds && (this.#take(DOT) || this.#take(COMMA)) ? this.#fractionMs() : 0;
    if (minute < 0 || minute > 59 || second < 0 || second > 59 || millisecond < 0) return false;
    this.#take(SPACE);
    const half = this.#peek() | LOWER_CASE;
    if (half === A || half === P) {
      this.#at++;
      if ((this.#peek() | LOWER_CASE) !== M || hour > 12 || (hour === 0 && half === P)) return false;
      this.#at++;
      this.#take(SPACE);
      hour = (hour % 12) + (half === P ? 12 : 0);
    }
    this.clockMs = (hour * 60 + minute) * MINUTE_MS + second * 1000 + millisecond;
    return this.clockMs <= DAY_MS && this.#offset();
  }

  /** What programs write, where each digit's place is known: `2026-03-04T15:30:00[.250][Z]`, `04/03/2026 15:30:00`. */
  #fullWidth(order: DateOrder | undefined): boolean {
    const bytes = this.#bytes;
    const at = this.#at;
    const length = this.#end - at;
    if (length < 19 || bytes[at + 13] !== COLON || bytes[at + 16] !== COLON) return false;
    const hasFraction = length >= 23 && bytes[at + 19] === DOT;
    const clockEnd = hasFraction ? 23 : 19;
    const next = length > clockEnd ? bytes[at + clockEnd] : PLUS;
    if (next !== PLUS && next !== DASH && (next | LOWER_CASE) !== Z) return false;
    if (bytes[at + 10] !== SPACE && (bytes[at + 10] | LOWER_CASE) !== T) return false;

    const isYearFirst = bytes[at + 4] === DASH && bytes[at + 7] === DASH;
    const isYearLast = bytes[at + 2] === bytes[at + 5] && isDateSeparator(bytes[at + 2]);
    if (!isYearFirst && !(isYearLast && (order === "dmy" || order === "mdy"))) return false;
    const century = pair(bytes, at + (isYearFirst ? 0 : 6));
    const year = pair(bytes, at + (isYearFirst ? 2 : 8));
    const month = pair(bytes, at + (isYearFirst ? 5 : order === "dmy" ? 3 : 0));
    const day = pair(bytes, at + (isYearFirst ? 8 : order === "dmy" ? 0 : 3));
    const hour = pair(bytes, at + 11);
    const minute = pair(bytes, at + 14);
    const second = pair(bytes, at + 17);
    const hundredths = hasFraction ? pair(bytes, at + 20) : 0;
    const lastTwo = hasFraction ? pair(bytes, at + 21) : 0;
    if ((century | year | hour | minute | second | hundredths | lastTwo) < 0) return false;
    if (hour > 23 || minute > 59 || second > 59 || !this.#setDay(century * 100 + year, month, day)) return false;
    this.clockMs = ((hour * 60 + minute) * 60 + second) * 1000 + hundredths * 10 + (lastTwo % 10);
    this.neededOrder = !isYearFirst;
    this.hasOffset = false;
    this.#at = at + clockEnd;
    return true;
  }

  #date(order: DateOrder | undefined): boolean {
    this.neededOrder = false;
    const start = this.#at;
    const first = this.#number(1, 4);
    const firstDigits = this.#at - start;
    const separator = this.#peek();
    if (first < 0 || firstDigits === 3 || !isDateSeparator(separator)) return false;
    this.#at++;
    const second = this.#number(1, 2);
    if (second < 0 || !this.#take(separator)) return false;
    const thirdStart = this.#at;
    const third = this.#number(1, firstDigits === 4 ? 2 : 4);
    if (third < 0) return false;
    if (firstDigits === 4) return this.#setDay(first, second, third);

    this.neededOrder = true;
    const thirdDigits = this.#at - thirdStart;
    if (order === "ymd") return firstDigits === 2 && thirdDigits <= 2 && this.#setDay(fullYear(first), second, third);
    if (order === undefined || thirdDigits % 2 === 1) return false;
    const year = thirdDigits === 4 ? third : fullYear(third);
    return order === "dmy" ? this.#setDay(year, second, first) : this.#setDay(year, first, second);
  }

  #setDay(year: number, month: number, day: number): boolean {
    if (year === this.#year && month === this.#month && day === this.#dayOfMonth) return true;
    const days = dayNumber(year, month, day);
    if (Number.isNaN(days)) return false;
    this.day = days | 0;
    this.#year = year;
    this.#month = month;
    this.#dayOfMonth = day;
    return true;
  }

  #offset(): boolean {
    this.hasOffset = this.#at < this.#end;
    if (!this.hasOffset) return true;
    const sign = this.#bytes[this.#at++];
    this.offsetMinutes = 0;
    if ((sign | LOWER_CASE) === Z) return this.#at === this.#end;
    const hours = this.#number(2, 2);
    const minutes = this.#take(COLON) || this.#at < this.#end ? this.#number(2, 2) : 0;
    if (hours < 0 || hours > 23 || minutes < 0 || minutes > 59) return false;
    this.offsetMinutes = sign === DASH ? 0 - (hours * 60 + minutes) : hours * 60 + minutes;
    return (sign === DASH || sign === PLUS) && this.#at === this.#end;
  }

  /** Digits past the third are dropped. -1 if there are none. */
  #fractionMs(): number {
    const start = this.#at;
    const leading = this.#number(1, 3);
    const digits = this.#at - start;
    while (this.#number(1, 9) >= 0);
    return digits === 3 ? leading : leading * (digits === 2 ? 10 : 100);
  }

  /** -1 if there are too few digits. */
  #number(minDigits: number, maxDigits: number): number {
    const bytes = this.#bytes;
    const start = this.#at;
    const limit = Math.min(this.#end, start + maxDigits);
    let value = 0;
    let at = start;
    for (; at < limit; at++) {
      const digit = bytes[at] - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    this.#at = at;
    return at - start < minDigits ? -1 : value;
  }

  #peek(): number {
    return this.#at < this.#end ? this.#bytes[this.#at] : 0;
  }

  #take(byte: number): boolean {
    if (this.#peek() !== byte) return false;
    this.#at++;
    return true;
  }
}

function fullYear(twoDigits: number): number {
  return twoDigits + (twoDigits > LAST_YEAR_OF_2000S ? 1900 : 2000);
}

function isDateSeparator(byte: number): boolean {
  return byte === DASH || byte === SLASH || byte === DOT;
}

/** Two digits as a number, or -1. */
const pair = (bytes: Uint8Array, at: number): number => {
  const tens = bytes[at] - ZERO;
  const ones = bytes[at + 1] - ZERO;
  return tens >>> 0 > 9 || ones >>> 0 > 9 ? -1 : tens * 10 + ones;
};
