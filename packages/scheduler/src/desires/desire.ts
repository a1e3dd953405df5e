import { crossingTime, decayed } from "@ebbline/core";
import { type Calendar, Calendars } from "./calendars.ts";
import { Cycles } from "./cycles.ts";
import { draw, streamOf } from "./draws.ts";
import type { QuietMinutes } from "./quiet-hours.ts";

/** A desire's checked settings. Times are whole milliseconds. */
export interface DesireSettings {
  name: string;
  ratePerMs: number;
  threshold: [low: number, high: number];
  everyMs: number;
  cooldownMs: number;
  quiet?: QuietMinutes;
  timeZone: { default: string };
  maxPerDay?: number;
  maxUnanswered?: number;
}

/** The value that a desire had when it fired, and the draw that it met. */
export interface Firing {
  value: number;
  threshold: number;
}

/** How many bumps a firing names: the latest, since the last firing or reset. */
export const MAX_BUMPS_NAMED = 16;

/** An event later than this does not touch a desire, so that loading history sends nobody a message. */
export const MAX_LATE_MS = 3_600_000;

/** The most cycles that one search judges. A wake that finds no firing among them goes on from there later. */
const SEARCH_CYCLES = 4096;

/** By then the gap to 1 is under 1e-9. */
const SETTLING_HALF_LIVES = 30;

// The cells of one desire in an entity's row. All zeros is a desire that has not started.
const STREAM = 0;
const VALUE = 1;
const VALUE_AT = 2;
/** No cycle before this one fires. */
const DUE = 3;
/** The end of the cooldown or of a day whose cap is spent, or else the clock at the last event. */
const REST_UNTIL = 4;
/** Negated while it sleeps. */
const UNANSWERED = 5;
const FIRED_TODAY = 6;
const TODAY_ENDS = 7;
/** The draw that it met while nobody was there to tell, or 0. */
const MISSED_THRESHOLD = 8;

/**
 * One desire's law, applied to the `Desire.CELLS` numbers from `cells[at]` that each entity keeps for it.
 *
 * Call `wake` whenever the clock has passed `dueMs`. At an event call `hear`, then `reset` and `bump` as it asks, then
 * `plan`. Planning finds only the first cycle that could fire, in O(1), because the next event usually comes sooner
 * and would waste a search. The wake at that cycle searches.
 */
export class Desire {
  static readonly CELLS = 9;

  readonly #settings: DesireSettings;
  readonly #ratePerMs: number;
  readonly #low: number;
  readonly #spread: number;
  readonly #stream: number;
  readonly #cycles: Cycles;
  readonly #calendars: Calendars;

  constructor(settings: DesireSettings, seed: number) {
    const { name, ratePerMs, threshold, everyMs, quiet, maxPerDay, timeZone } = settings;
    this.#settings = settings;
    this.#ratePerMs = ratePerMs;
    this.#low = threshold[0];
    this.#spread = threshold[1] - threshold[0];
    this.#stream = streamOf(seed, new TextEncoder().encode(name));
    this.#cycles = new Cycles(everyMs);
    this.#calendars = new Calendars(quiet || maxPerDay !== undefined ? timeZone.default : undefined, quiet);
  }

  /** The calendar of an entity's zone. Anything but a zone's name gets the default zone's. */
  calendar(zone: unknown): Calendar {
    return this.#calendars.of(zone);
  }

  hasStarted(cells: Float64Array, at: number): boolean {
    return cells[at + STREAM] !== 0;
  }

  /** Starts from 0 at an entity's first event. `id` is the entity's id in UTF-8. */
  start(cells: Float64Array, at: number, id: Uint8Array, eventMs: number): void {
    cells.fill(0, at, at + Desire.CELLS);
    cells[at + STREAM] = streamOf(this.#stream, id);
    cells[at + VALUE_AT] = cells[at + REST_UNTIL] = cells[at + TODAY_ENDS] = eventMs;
  }

  /** Any event ends its sleep. Only `reset` clears the count, so without one it sleeps again after one firing. */
  hear(cells: Float64Array, at: number, clockMs: number): void {
    // However late the event, the cycles that the clock has passed are over.
    cells[at + REST_UNTIL] = Math.max(cells[at + REST_UNTIL], clockMs);
    cells[at + UNANSWERED] = this.unanswered(cells, at);
  }

  /** Sets the value and the count of unanswered firings to 0. A cooldown and the daily cap stand. */
  reset(cells: Float64Array, at: number, eventMs: number): void {
    this.#setValue(cells, at, 0, eventMs);
    cells[at + UNANSWERED] = cells[at + MISSED_THRESHOLD] = 0;
  }

  /** Adds to the value, within [0, 1]. An event older than the last change counts as of that change. */
  bump(cells: Float64Array, at: number, weight: number, eventMs: number): void {
    this.#setValue(cells, at, Math.min(1, Math.max(0, this.valueAt(cells, at, eventMs) + weight)), eventMs);
  }

  /** Goes on with cells that were kept under other settings. The value, the cooldown and the counts stand. */
  takeOver(cells: Float64Array, at: number, former: Desire, nowMs: number): void {
    if (!this.hasStarted(cells, at)) return;
    if (former.#ratePerMs !== this.#ratePerMs) this.#setValue(cells, at, former.valueAt(cells, at, nowMs), nowMs);
    const unanswered = this.unanswered(cells, at);
    if (unanswered < (this.#settings.maxUnanswered ?? Infinity)) cells[at + UNANSWERED] = unanswered;
  }

  /** Sets `dueMs` afresh, passing over every cycle before `fromMs`. Infinity holds it until it is planned again. */
  plan(cells: Float64Array, at: number, calendar: Calendar, fromMs: number): void {
    if (!this.hasStarted(cells, at)) return;
    const gap = 1 - cells[at + VALUE];
    const reachesLowMs = Math.floor(crossingTime(gap, cells[at + VALUE_AT], 1 - this.#low, this.#ratePerMs));
    const earliestMs = Math.max(fromMs, reachesLowMs, cells[at + VALUE_AT], cells[at + REST_UNTIL]);
    const isAsleep = cells[at + UNANSWERED] < 0;
    cells[at + DUE] = isAsleep ? Infinity : this.#cycles.first(cells[at + STREAM], calendar.quiet, earliestMs);
  }

  /** The cycle to wake for, once the clock has passed it. Infinity if there is none. */
  dueMs(cells: Float64Array, at: number): number {
    return this.hasStarted(cells, at) ? cells[at + DUE] : Infinity;
  }

  /**
   * Judges the cycle at `dueMs`, and moves `dueMs` on. A cycle before `resumedMs` fell in a downtime: if it would have
   * fired, the first cycle allowed after the downtime does in its place, and those between are passed over.
   */
  wake(cells: Float64Array, at: number, calendar: Calendar, resumedMs: number): Firing | undefined {
    const cycleMs = cells[at + DUE];
    const value = this.valueAt(cells, at, cycleMs);
    const threshold = this.#thresholdAt(cells, at, cycleMs);
    if (value < threshold) {
      cells[at + DUE] = this.#search(cells, at, calendar, cycleMs + 1);
      return undefined;
    }
    if (cycleMs < resumedMs) {
      cells[at + MISSED_THRESHOLD] = threshold;
      this.plan(cells, at, calendar, resumedMs);
      return undefined;
    }
    this.#fire(cells, at, calendar, cycleMs);
    this.plan(cells, at, calendar, cycleMs + 1);
    return { value, threshold };
  }

  /** When it fires if nothing more happens. Infinity if it sleeps, or no firing is in sight. */
  nextFiringMs(cells: Float64Array, at: number, calendar: Calendar): number {
    const cycleMs = this.#search(cells, at, calendar, this.dueMs(cells, at));
    return cycleMs < Infinity && this.#firesAt(cells, at, cycleMs) ? cycleMs : Infinity;
  }

  /** The value at a time, if it does not fire before then. */
  valueAt(cells: Float64Array, at: number, atMs: number): number {
    if (!this.hasStarted(cells, at)) return 0;
    const elapsedMs = atMs - cells[at + VALUE_AT];
    return elapsedMs > 0 ? 1 - decayed(1 - cells[at + VALUE], elapsedMs, this.#ratePerMs) : cells[at + VALUE];
  }

  /** When the value last jumped: at the start, a bump, a reset or a firing. */
  changedMs(cells: Float64Array, at: number): number {
    return this.hasStarted(cells, at) ? cells[at + VALUE_AT] : -Infinity;
  }

  unanswered(cells: Float64Array, at: number): number {
    return Math.abs(cells[at + UNANSWERED]);
  }

  /** When it is safe to forget: nothing is due, its value has settled, and no cooldown or cap is running. */
  liveUntilMs(cells: Float64Array, at: number): number {
    if (!this.hasStarted(cells, at)) return -Infinity;
    if (cells[at + DUE] < Infinity) return Infinity;
    const settledMs = cells[at + VALUE_AT] + Math.ceil((SETTLING_HALF_LIVES * Math.LN2) / this.#ratePerMs);
    return Math.max(settledMs, cells[at + REST_UNTIL], cells[at + TODAY_ENDS]);
  }

  /** The first cycle from `fromMs` that fires, or the one at which the search gave up. */
  #search(cells: Float64Array, at: number, calendar: Calendar, fromMs: number): number {
    let cycleMs = this.#cycles.first(cells[at + STREAM], calendar.quiet, fromMs);
    for (let left = SEARCH_CYCLES; left > 0 && cycleMs < Infinity && !this.#firesAt(cells, at, cycleMs); left--) {
      cycleMs = this.#cycles.after(cycleMs);
    }
    return cycleMs;
  }

  #firesAt(cells: Float64Array, at: number, cycleMs: number): boolean {
    return this.valueAt(cells, at, cycleMs) >= this.#thresholdAt(cells, at, cycleMs);
  }

  #thresholdAt(cells: Float64Array, at: number, cycleMs: number): number {
    return cells[at + MISSED_THRESHOLD] || this.#low + this.#spread * draw(cells[at + STREAM], cycleMs);
  }

  #fire(cells: Float64Array, at: number, { zone }: Calendar, cycleMs: number): void {
    const { cooldownMs, maxPerDay, maxUnanswered = Infinity } = this.#settings;
    this.#setValue(cells, at, 0, cycleMs);
    cells[at + MISSED_THRESHOLD] = 0;
    cells[at + REST_UNTIL] = cycleMs + Math.max(cooldownMs, 1);
    if (++cells[at + UNANSWERED] >= maxUnanswered) cells[at + UNANSWERED] *= -1;

    if (maxPerDay === undefined || zone === undefined) return;
    if (cycleMs >= cells[at + TODAY_ENDS]) {
      cells[at + TODAY_ENDS] = zone.endOfDayMs(cycleMs);
      cells[at + FIRED_TODAY] = 0;
    }
    if (++cells[at + FIRED_TODAY] >= maxPerDay) {
      cells[at + REST_UNTIL] = Math.max(cells[at + REST_UNTIL], cells[at + TODAY_ENDS]);
    }
  }

  #setValue(cells: Float64Array, at: number, value: number, atMs: number): void {
    cells[at + VALUE] = value;
    cells[at + VALUE_AT] = Math.max(cells[at + VALUE_AT], atMs);
  }
}
