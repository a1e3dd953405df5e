import { IANAZone } from "luxon";
import { InputError } from "../errors.ts";

const DAY_MS = 86_400_000;
const MAX_CACHED_DAYS = 100_000;

/** A time zone's offsets. A "wall" time is what its clocks show, counted as if that were UTC. */
export interface Zone {
  offsetMs(utcMs: number): number;
  /** A wall time that the clocks show twice is the earlier one; one that they skip moves forward by the gap. */
  toUtc(wallMs: number): number;
}

const UTC: Zone = { offsetMs: () => 0, toUtc: (wallMs) => wallMs };

/** Asking the platform for an offset takes microseconds, so each day is asked about once. */
class CachedZone implements Zone {
  readonly #zone: IANAZone;
  readonly #days = new Map<number, { beforeMs: number; changeMs: number; afterMs: number }>();

  constructor(zone: IANAZone) {
    this.#zone = zone;
  }

  offsetMs(utcMs: number): number {
    const index = Math.floor(utcMs / DAY_MS);
    let day = this.#days.get(index);
    if (day === undefined) {
      if (this.#days.size >= MAX_CACHED_DAYS) this.#days.clear();
      const beforeMs = this.#lookUp(index * DAY_MS);
      const afterMs = this.#lookUp((index + 1) * DAY_MS);
      day = { beforeMs, afterMs, changeMs: beforeMs === afterMs ? 0 : this.#findChange(index * DAY_MS, beforeMs) };
      this.#days.set(index, day);
    }
    return utcMs < day.changeMs ? day.beforeMs : day.afterMs;
  }

  toUtc(wallMs: number): number {
    const beforeMs = this.offsetMs(wallMs - DAY_MS);
    if (this.offsetMs(wallMs - beforeMs) === beforeMs) return wallMs - beforeMs;
    const afterMs = this.offsetMs(wallMs + DAY_MS);
    return wallMs - (this.offsetMs(wallMs - afterMs) === afterMs ? afterMs : beforeMs);
  }

  #lookUp(utcMs: number): number {
    return Math.round(this.#zone.offset(utcMs) * 60_000);
  }

  #findChange(dayStartMs: number, beforeMs: number): number {
    let low = dayStartMs;
    let high = dayStartMs + DAY_MS;
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (this.#lookUp(middle) === beforeMs) low = middle;
      else high = middle;
    }
    return high;
  }
}

const zones = new Map<string, Zone>([["UTC", UTC]]);

/** The zone with an IANA name such as `Europe/Berlin`. */
export function zoneNamed(name: string): Zone {
  let zone = zones.get(name);
  if (zone === undefined) {
    if (!IANAZone.isValidZone(name)) {
      throw new InputError("bad_time_zone", `"${name}" is not a time zone. Use a name such as Europe/Berlin.`);
    }
    zone = new CachedZone(IANAZone.create(name));
    zones.set(name, zone);
  }
  return zone;
}
