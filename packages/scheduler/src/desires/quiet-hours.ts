import { DAY_MS, DayCache } from "./day-cache.ts";
import type { TimeZone } from "./time-zone.ts";

/** Minutes after local midnight. It is quiet from the first up to, but not at, the second. */
export interface QuietMinutes {
  fromMinute: number;
  toMinute: number;
}

/** One unbroken stretch of quiet, from `startMs` up to `endMs`. */
export interface Spell {
  startMs: number;
  endMs: number;
}

/** A spell is under a day long, or two if the clocks skip the gap between them. */
const LOOK_BACK_MS = 3 * DAY_MS;

/** Daily quiet hours by a zone's clocks, as spells of real time: longer or shorter when the clocks change. */
export class QuietHours {
  /** How long each day is not quiet. */
  readonly openMs: number;
  readonly #zone: TimeZone;
  readonly #fromMs: number;
  readonly #toMs: number;
  readonly #days = new DayCache((startMs) => this.#spellsOfDay(startMs));

  constructor({ fromMinute, toMinute }: QuietMinutes, zone: TimeZone) {
    this.#zone = zone;
    this.#fromMs = fromMinute * 60_000;
    this.#toMs = toMinute * 60_000;
    this.openMs = withinDay(this.#fromMs - this.#toMs);
  }

  /** The spell that holds an instant, or else the next one. */
  spellFrom(atMs: number): Spell {
    const spells = this.#days.at(atMs);
    let next = 0;
    while (spells[next].endMs <= atMs) next++;
    return spells[next];
  }

  #spellsOfDay(dayStartMs: number): Spell[] {
    const spells: Spell[] = [];
    for (let endMs = dayStartMs - LOOK_BACK_MS; endMs < dayStartMs + DAY_MS; ) {
      const startMs = this.#firstInstant(true, endMs);
      endMs = this.#firstInstant(false, startMs);
      if (endMs > dayStartMs) spells.push({ startMs, endMs });
    }
    return spells;
  }

  #firstInstant(quiet: boolean, fromMs: number): number {
    for (let atMs = fromMs; ; ) {
      const localMs = this.#zone.localMs(atMs);
      if (withinDay(localMs - this.#toMs) >= this.openMs === quiet) return atMs;
      atMs = this.#zone.untilChange(atMs, withinDay((quiet ? this.#fromMs : this.#toMs) - localMs));
    }
  }
}

function withinDay(ms: number): number {
  return ms - Math.floor(ms / DAY_MS) * DAY_MS;
}
