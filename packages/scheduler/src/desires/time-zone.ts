import { DAY_MS, DayCache } from "./day-cache.ts";

/** A UTC day's offsets from UTC. No zone changes its clocks twice in a day. */
interface DayOffsets {
  beforeMs: number;
  afterMs: number;
  /** The first instant of `afterMs`; Infinity on a day with no change. */
  changeMs: number;
}

const OFFSET = /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?/;

/** The local time of an IANA zone. Asking Intl takes microseconds, so it is asked about each day only once. */
export class TimeZone {
  readonly #format: Intl.DateTimeFormat;
  readonly #days = new DayCache((startMs) => this.#offsetsOfDay(startMs));

  /** Throws a RangeError if there is no such zone. */
  constructor(name: string) {
    this.#format = new Intl.DateTimeFormat("en-US", { timeZone: name, timeZoneName: "longOffset" });
  }

  /** What the zone's clocks show, as milliseconds since they showed 1970-01-01 00:00. */
  localMs(atMs: number): number {
    const day = this.#days.at(atMs);
    return atMs + (atMs < day.changeMs ? day.beforeMs : day.afterMs);
  }

  /** The instant `waitMs` later, or the change of the clocks if that comes first. Waits up to a day. */
  untilChange(fromMs: number, waitMs: number): number {
    const todayMs = this.#days.at(fromMs).changeMs;
    const tomorrowMs = this.#days.at(fromMs + DAY_MS).changeMs;
    return Math.min(fromMs + waitMs, todayMs > fromMs ? todayMs : Infinity, tomorrowMs);
  }

  /** The first instant of the next local day. */
  endOfDayMs(atMs: number): number {
    const midnightMs = (Math.floor(this.localMs(atMs) / DAY_MS) + 1) * DAY_MS;
    let endMs = atMs;
    for (let leftMs = midnightMs - this.localMs(endMs); leftMs > 0; leftMs = midnightMs - this.localMs(endMs)) {
      endMs = this.untilChange(endMs, Math.min(leftMs, DAY_MS));
    }
    return endMs;
  }

  #offsetsOfDay(startMs: number): DayOffsets {
    let [earlyMs, lateMs] = [startMs - 1, startMs + DAY_MS - 1];
    const [beforeMs, afterMs] = [this.#askOffsetMs(earlyMs), this.#askOffsetMs(lateMs)];
    if (beforeMs === afterMs) return { beforeMs, afterMs, changeMs: Infinity };
    while (lateMs - earlyMs > 1) {
      const middleMs = earlyMs + Math.floor((lateMs - earlyMs) / 2);
      if (this.#askOffsetMs(middleMs) === beforeMs) earlyMs = middleMs;
      else lateMs = middleMs;
    }
    return { beforeMs, afterMs, changeMs: lateMs };
  }

  #askOffsetMs(atMs: number): number {
    // No offset is written as a bare "GMT".
    const [, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(this.#format.format(atMs)) ?? [];
    return (sign === "-" ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
  }
}
