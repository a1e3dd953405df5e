import { Agenda } from "../agenda.ts";
import { checkTime, checkWeight } from "../checks.ts";
import { ItemRows, NO_ROW } from "../item-rows.ts";
import type { Calendar } from "./calendars.ts";
import { Desire, type Firing, MAX_BUMPS_NAMED, MAX_LATE_MS } from "./desire.ts";
import { type DesireOptions, settingsOf } from "./options.ts";

/** What an event does, beyond starting an entity's desire or ending its sleep. */
export interface DesireEvent<Reason> {
  /** Sets the value, and the count of unanswered firings, to 0. It comes before the bump. */
  reset?: boolean;
  /** Added to the value, which stays within [0, 1]. */
  bump?: number;
  /** Comes back with the firing that the bump led to. */
  reason?: Reason;
  /** The entity's IANA zone from now on. An unknown one means the default. */
  timeZone?: string;
}

export interface Bump<Reason> {
  timeMs: number;
  weight: number;
  reason?: Reason;
}

export interface DesireFiring<Reason> extends Firing {
  entity: string;
  timeMs: number;
  /** The latest 16 since the last firing or reset, oldest first. */
  bumps: Bump<Reason>[];
}

/** Plain JSON, if the reasons are. It means the same only under the same options. */
export interface DesiresSnapshot<Reason> {
  clockMs: number;
  entities: { entity: string; cells: (number | null)[]; timeZone?: string; bumps?: Bump<Reason>[] }[];
}

const encoder = new TextEncoder();

/**
 * One desire for each entity: a value that rises in silence and fires when it meets a random threshold. It reads no
 * clock. Call `advance` once the time is past `nextDueMs()`; until then a waiting entity costs nothing.
 */
export class Desires<Reason = unknown> {
  readonly #desire: Desire;
  readonly #rows = new ItemRows<string>(Desire.CELLS);
  readonly #agenda = new Agenda();
  readonly #zones: (string | undefined)[] = [];
  readonly #bumps: (Bump<Reason>[] | undefined)[] = [];
  #clockMs = Number.MIN_SAFE_INTEGER;

  /** After starting from a snapshot, call `resume`. */
  constructor(options: DesireOptions, snapshot?: DesiresSnapshot<Reason>) {
    this.#desire = new Desire(settingsOf(options), options.seed ?? 0);
    if (snapshot) this.#restore(snapshot);
  }

  get size(): number {
    return this.#rows.size;
  }

  /** Advances to an event's time and applies it. An event over an hour behind the clock is ignored. */
  add(entity: string, timeMs: number, event: DesireEvent<Reason> = {}): DesireFiring<Reason>[] {
    const { reset, bump = 0, reason, timeZone } = event;
    checkWeight(bump);
    const firings = this.advance(timeMs);
    const eventMs = Math.floor(timeMs);
    if (eventMs < this.#clockMs - MAX_LATE_MS) return firings;

    const desire = this.#desire;
    const known = this.#rows.rowOf(entity);
    const row = known === NO_ROW ? this.#addRow(entity) : known;
    const { cells } = this.#rows;
    const at = row * Desire.CELLS;
    if (known === NO_ROW) desire.start(cells, at, encoder.encode(entity), eventMs);
    desire.hear(cells, at, this.#clockMs);
    if (reset) {
      desire.reset(cells, at, eventMs);
      this.#bumps[row] = undefined;
    }
    if (bump !== 0) {
      desire.bump(cells, at, bump, eventMs);
      this.#bumps[row] = [...(this.#bumps[row] ?? []), { timeMs: eventMs, weight: bump, reason }].slice(
        -MAX_BUMPS_NAMED,
      );
    }
    if (timeZone !== undefined) this.#zones[row] = timeZone;
    desire.plan(cells, at, this.#calendar(row), this.#clockMs);
    this.#agenda.set(row, desire.dueMs(cells, at));
    return firings;
  }

  /** Moves the clock on, and returns every firing before `nowMs` in order of time. */
  advance(nowMs: number): DesireFiring<Reason>[] {
    return this.#runTo(nowMs, -Infinity);
  }

  /** Moves the clock over a downtime. An entity that would have fired in it fires once, at its first allowed cycle. */
  resume(nowMs: number): void {
    this.#runTo(nowMs, Math.floor(nowMs));
  }

  /** `advance` has nothing to do until this has passed. Infinity if every entity sleeps. */
  nextDueMs(): number {
    return this.#agenda.nextDueMs;
  }

  /** An entity's desire at the clock. `nextMs` is when it fires if nothing more happens; Infinity if not in sight. */
  get(entity: string): { value: number; nextMs: number; unanswered: number } | undefined {
    const row = this.#rows.rowOf(entity);
    if (row === NO_ROW) return undefined;
    const { cells } = this.#rows;
    const at = row * Desire.CELLS;
    return {
      value: this.#desire.valueAt(cells, at, this.#clockMs),
      nextMs: this.#desire.nextFiringMs(cells, at, this.#calendar(row)),
      unanswered: this.#desire.unanswered(cells, at),
    };
  }

  /** Forgets an entity, and says whether it was known. */
  remove(entity: string): boolean {
    const row = this.#rows.rowOf(entity);
    if (row === NO_ROW) return false;
    this.#rows.remove(row);
    this.#agenda.set(row, Infinity);
    this.#zones[row] = this.#bumps[row] = undefined;
    return true;
  }

  snapshot(): DesiresSnapshot<Reason> {
    const entities = Array.from(this.#rows.rows(), (row) => ({
      entity: this.#rows.itemOf(row),
      // JSON has no Infinity.
      cells: Array.from(this.#rows.cellsOf(row), (cell) => (cell === Infinity ? null : cell)),
      timeZone: this.#zones[row],
      bumps: this.#bumps[row],
    }));
    return { clockMs: this.#clockMs, entities };
  }

  #restore({ clockMs, entities }: DesiresSnapshot<Reason>): void {
    this.#clockMs = clockMs;
    for (const { entity, cells, timeZone, bumps } of entities) {
      const row = this.#addRow(entity);
      this.#rows.cellsOf(row).set(cells.map((cell) => cell ?? Infinity));
      this.#zones[row] = timeZone;
      this.#bumps[row] = bumps;
      this.#agenda.set(row, this.#desire.dueMs(this.#rows.cells, row * Desire.CELLS));
    }
  }

  #runTo(nowMs: number, resumedMs: number): DesireFiring<Reason>[] {
    checkTime(nowMs);
    this.#clockMs = Math.max(this.#clockMs, Math.floor(nowMs));
    const { cells } = this.#rows;
    const firings: DesireFiring<Reason>[] = [];
    this.#agenda.run(this.#clockMs, (row, timeMs) => {
      const firing = this.#desire.wake(cells, row * Desire.CELLS, this.#calendar(row), resumedMs);
      if (firing) {
        firings.push({ entity: this.#rows.itemOf(row), timeMs, ...firing, bumps: this.#bumps[row] ?? [] });
        this.#bumps[row] = undefined;
      }
      return this.#desire.dueMs(cells, row * Desire.CELLS);
    });
    return firings;
  }

  #addRow(entity: string): number {
    const row = this.#rows.add(entity);
    this.#zones[row] = this.#bumps[row] = undefined;
    return row;
  }

  #calendar(row: number): Calendar {
    return this.#desire.calendar(this.#zones[row]);
  }
}
