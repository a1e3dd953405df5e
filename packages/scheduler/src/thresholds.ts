import { crossingTime, type Decay, type Duration, decayed, decayRate, durationMs, withEvent } from "@ebbline/core";
import { Agenda } from "./agenda.ts";
import { checkTime, checkWeight } from "./checks.ts";
import { ItemRows, NO_ROW } from "./item-rows.ts";
import { GRACE_MS, Latch } from "./latch.ts";
import { Level } from "./level.ts";

export type ThresholdOptions = Decay & {
  /** The score at which an entity is raised. */
  atLeast: number;
  /** It stays raised until its score is below this. Default: `atLeast`. */
  clearBelow?: number;
  /** How long the score must stay up before it raises. */
  for?: Duration;
  /** How long after clearing it cannot raise. */
  cooldown?: Duration;
};

/** One that time alone cleared carries the last whole millisecond at which it held. */
export interface ThresholdTransition {
  entity: string;
  kind: "raised" | "cleared";
  timeMs: number;
  score: number;
}

/** An entity is forgotten once its score is this small a part of the level at which it clears. */
const NEGLIGIBLE = 1e-12;

const SCORE = 0;
const SCORE_AT = 1;
const HELD_UNTIL = 2;
const LATCH = 3;
const CELLS = LATCH + 2;

/**
 * A decaying score for each entity, held against a level. The instant at which it falls through is solved, not polled.
 * It reads no clock: call `advance` once the time is past `nextDueMs()`. Entities that have faded away are forgotten.
 */
export class Thresholds {
  readonly #ratePerMs: number;
  readonly #negligible: number;
  readonly #level: Level;
  readonly #latch: Latch;
  readonly #rows = new ItemRows<string>(CELLS);
  readonly #agenda = new Agenda();
  #transitions: ThresholdTransition[] = [];
  #clockMs = -Infinity;

  constructor(options: ThresholdOptions) {
    const { atLeast, clearBelow = atLeast } = options;
    if (!(clearBelow > 0 && clearBelow <= atLeast && atLeast < Infinity)) {
      throw new RangeError(`A threshold needs 0 < clearBelow <= atLeast, but they are ${clearBelow} and ${atLeast}.`);
    }
    const [forMs, cooldownMs] = [options.for, options.cooldown].map((duration) =>
      Math.round(durationMs(duration ?? 0)),
    );
    this.#ratePerMs = decayRate(options);
    this.#negligible = clearBelow * NEGLIGIBLE;
    this.#level = new Level(this.#ratePerMs, atLeast, clearBelow);
    this.#latch = new Latch({ forMs, cooldownMs });
  }

  get size(): number {
    return this.#rows.size;
  }

  /** Advances to an event's time, adds its weight, and returns what changed. Times may come in any order. */
  add(entity: string, weight: number, timeMs: number): ThresholdTransition[] {
    checkWeight(weight);
    this.#runTo(timeMs);
    const eventMs = Math.floor(timeMs);
    const known = this.#rows.rowOf(entity);
    const row = known === NO_ROW ? this.#addRow(entity, eventMs) : known;
    const cells = this.#rows.cellsOf(row);
    cells[SCORE] = withEvent(cells[SCORE], cells[SCORE_AT], weight, eventMs, this.#ratePerMs);
    cells[SCORE_AT] = Math.max(cells[SCORE_AT], eventMs);

    const ownMs = Math.max(cells[SCORE_AT], this.#latch.changedMs(cells, LATCH));
    const judgedMs = eventMs >= this.#clockMs - GRACE_MS ? ownMs : this.#clockMs;
    cells[HELD_UNTIL] = this.#level.heldUntil(cells[SCORE], cells[SCORE_AT], judgedMs, cells[HELD_UNTIL]);
    this.#judge(row, cells, judgedMs, judgedMs);
    this.#agenda.set(row, this.#dueMs(cells, judgedMs));
    return this.advance(this.#clockMs);
  }

  /** Moves the clock on, and returns every transition that was due before `nowMs`. */
  advance(nowMs: number): ThresholdTransition[] {
    this.#runTo(nowMs);
    const transitions = this.#transitions;
    this.#transitions = [];
    return transitions;
  }

  /** `advance` has nothing to do until this has passed. Infinity if there are no entities. */
  nextDueMs(): number {
    return this.#agenda.nextDueMs;
  }

  /** An entity at the clock. While it is raised, `untilMs` is the last instant that it holds if nothing is added. */
  get(entity: string): { score: number; raised: boolean; sinceMs?: number; untilMs?: number } | undefined {
    const row = this.#rows.rowOf(entity);
    if (row === NO_ROW) return undefined;
    const cells = this.#rows.cellsOf(row);
    const score = this.#scoreAt(cells, this.#clockMs);
    if (!this.#latch.isRaised(cells, LATCH)) return { score, raised: false };
    return { score, raised: true, sinceMs: this.#latch.sinceMs(cells, LATCH), untilMs: cells[HELD_UNTIL] };
  }

  /** Forgets an entity. If it was raised, this returns its `cleared`. */
  remove(entity: string): ThresholdTransition[] {
    const row = this.#rows.rowOf(entity);
    if (row === NO_ROW) return [];
    const cells = this.#rows.cellsOf(row);
    cells[HELD_UNTIL] = -Infinity;
    this.#judge(row, cells, this.#clockMs, this.#clockMs);
    this.#agenda.set(row, Infinity);
    this.#rows.remove(row);
    return this.advance(this.#clockMs);
  }

  #addRow(entity: string, eventMs: number): number {
    const row = this.#rows.add(entity);
    this.#rows.cellsOf(row).set([0, eventMs, -Infinity, ...this.#latch.blank]);
    return row;
  }

  #runTo(nowMs: number): void {
    checkTime(nowMs);
    this.#clockMs = Math.max(this.#clockMs, Math.floor(nowMs));
    this.#agenda.run(this.#clockMs, (row, dueMs) => {
      const cells = this.#rows.cellsOf(row);
      if (dueMs > cells[HELD_UNTIL]) {
        this.#rows.remove(row);
        return Infinity;
      }
      this.#judge(row, cells, dueMs, dueMs);
      if (dueMs === cells[HELD_UNTIL]) this.#judge(row, cells, dueMs + 1, dueMs);
      return this.#dueMs(cells, dueMs + 1);
    });
  }

  #judge(row: number, cells: Float64Array, atMs: number, stampMs: number): void {
    if (!this.#latch.judge(cells, LATCH, cells[HELD_UNTIL] >= atMs, atMs)) return;
    const kind = this.#latch.isRaised(cells, LATCH) ? "raised" : "cleared";
    const score = this.#scoreAt(cells, stampMs);
    this.#transitions.push({ entity: this.#rows.itemOf(row), kind, timeMs: stampMs, score });
  }

  /** While the level holds, when the latch may next change. After that, when the entity can be forgotten. */
  #dueMs(cells: Float64Array, fromMs: number): number {
    if (cells[HELD_UNTIL] >= fromMs) return this.#latch.dueMs(cells, LATCH, true, cells[HELD_UNTIL]);
    const fadedMs = crossingTime(Math.abs(cells[SCORE]), cells[SCORE_AT], this.#negligible, this.#ratePerMs);
    return Math.max(fromMs, Math.ceil(fadedMs), this.#latch.cooledMs(cells, LATCH)) + GRACE_MS;
  }

  #scoreAt(cells: Float64Array, atMs: number): number {
    return decayed(cells[SCORE], atMs - cells[SCORE_AT], this.#ratePerMs);
  }
}
