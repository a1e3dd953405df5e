import { QuietHours, type QuietMinutes } from "./quiet-hours.ts";
import { TimeZone } from "./time-zone.ts";

/** What a desire needs to know of one zone. Both are unset for a desire that pays no heed to local time. */
export interface Calendar {
  readonly zone: TimeZone | undefined;
  readonly quiet: QuietHours | undefined;
}

/** Several times the number of zones. Names come from users' data, so there is no other limit to them. */
const MAX_NAMES = 4096;
const MAX_NAME_LENGTH = 64;

/** One desire's calendars, by the name of their zone. */
export class Calendars {
  readonly #byName = new Map<string, Calendar>();
  readonly #quiet: QuietMinutes | undefined;
  readonly #default: Calendar;
  /** One entity asks several times in a row. */
  #last: { name: string; calendar: Calendar } | undefined;

  /** With no `defaultZone`, local time plays no part. */
  constructor(defaultZone: string | undefined, quiet: QuietMinutes | undefined) {
    this.#quiet = quiet;
    this.#default = defaultZone === undefined ? { zone: undefined, quiet: undefined } : this.#create(defaultZone);
  }

  /** The calendar of a zone. Anything but a zone's name gets the default. */
  of(name: unknown): Calendar {
    if (typeof name !== "string" || name.length > MAX_NAME_LENGTH || !this.#default.zone) return this.#default;
    if (this.#last?.name !== name) this.#last = { name, calendar: this.#named(name) };
    return this.#last.calendar;
  }

  #named(name: string): Calendar {
    let calendar = this.#byName.get(name);
    if (calendar === undefined) {
      if (this.#byName.size === MAX_NAMES) this.#byName.clear();
      calendar = this.#createOrDefault(name);
      this.#byName.set(name, calendar);
    }
    return calendar;
  }

  #createOrDefault(name: string): Calendar {
    try {
      return this.#create(name);
    } catch (error) {
      if (error instanceof RangeError) return this.#default;
      throw error;
    }
  }

  #create(name: string): Calendar {
    const zone = new TimeZone(name);
    return { zone, quiet: this.#quiet && new QuietHours(this.#quiet, zone) };
  }
}
