import type { Entity } from "../entities/entity.ts";
import { Event } from "../entities/event.ts";
import { DUE_CELL, TIME_CELL } from "../entities/layout.ts";
import { NO_LIST } from "../entities/lists.ts";
import { Rows } from "../entities/rows.ts";
import type { Logic } from "../rules/logic.ts";
import type { Score } from "../rules/scores.ts";
import { SILENT } from "../transitions/sink.ts";
import type { Ledger } from "./ledger.ts";

/**
 * Works out an entity's present from its surviving events. Taking a weight back out of a sum would leave its rounding
 * behind, and no subtraction restores a window or a `clearBelow`.
 *
 * It starts from the entity's base: its scores and levels as of the events that are too old to be kept one by one.
 */
export class Recomputation {
  readonly #logic: Logic;
  readonly #event: Event;
  readonly #baseList: number;
  readonly #baseCells: number[];
  /** For each score, a cell with the serial of the first entry made since it was reset. */
  readonly #resetCells: number[];
  #spare: Rows | undefined;

  constructor(logic: Logic) {
    const { layout, scores, conditions } = logic;
    this.#logic = logic;
    this.#event = new Event(logic.measures);
    this.#baseCells = [TIME_CELL, ...[...scores.all, ...conditions.gates].map(({ cell }) => cell)];
    this.#baseList = layout.list("base");
    this.#resetCells = scores.all.map(({ name }) => layout.cells({ reset: name }, [0]));
  }

  /** Leaves the row ready to be judged at the clock. `entries` are all of the entity's, oldest first. */
  run(entity: Entity, ledger: Ledger, entries: number[]): void {
    const { flags, conditions } = this.#logic;
    const { cells, sink } = entity;
    const before = cells.slice(entity.at, entity.at + this.#logic.layout.blank.length);
    this.#loadBase(entity);
    for (const window of conditions.windows) window.clear(entity);
    for (const { latch, cell } of flags) cells.set(latch.blank, entity.at + cell);

    entity.sink = SILENT;
    entity.set(DUE_CELL, entity.exists ? entity.timeMs : Infinity);
    entries.forEach((entry, index) => {
      this.#advanceFlags(entity, ledger.timeOf(entry));
      this.#observe(entity, ledger, entry);
      conditions.observe(entity, this.#event);
      if (!endsInstant(ledger, entries, index)) return;
      conditions.refresh(entity);
      entity.set(DUE_CELL, Infinity);
      for (const flag of flags) flag.judge(entity);
    });
    this.#advanceFlags(entity, entity.clockMs);
    entity.sink = sink;

    // What was announced stands. Only how long each condition has held is taken from the new past.
    for (const { latch, cell, parts } of flags) {
      let heldSinceMs = latch.heldSinceMs(cells, entity.at + cell);
      // Attributes keep no past, so a condition over them cannot be shown to have held for longer than was known.
      if (parts.some((part) => part.readsAttributes))
        heldSinceMs = Math.max(heldSinceMs, latch.heldSinceMs(before, cell));
      cells.set(before.subarray(cell, cell + latch.blank.length), entity.at + cell);
      latch.setHeldSince(cells, entity.at + cell, heldSinceMs);
    }
  }

  /** Moves the entity's oldest entries into its base. */
  absorb(entity: Entity, ledger: Ledger, entries: number[]): void {
    const { slot, row } = entity;
    if (!this.#spare) {
      this.#spare = new Rows(this.#logic.layout);
      this.#spare.reserve(1);
    }
    entity.detach(this.#spare);
    this.#loadBase(entity);
    entries.forEach((entry, index) => {
      this.#observe(entity, ledger, entry);
      if (endsInstant(ledger, entries, index)) this.#logic.conditions.refresh(entity);
    });
    const values = this.#baseCells.map((cell) => entity.get(cell));
    entity.moveTo(slot, row);

    const { lists } = slot.rows;
    if (entity.get(this.#baseList) === NO_LIST) entity.set(this.#baseList, lists.extend(NO_LIST, values.length));
    for (const [index, value] of values.entries()) lists.set(entity.get(this.#baseList), index, value);
  }

  /** Keeps the events so far out of the named score, or all scores, in every later recomputation. */
  reset(entity: Entity, ledger: Ledger, name?: string): void {
    const base = entity.get(this.#baseList);
    this.#logic.scores.all.forEach((score, position) => {
      if (name !== undefined && name !== score.name) return;
      entity.set(this.#resetCells[position], ledger.serial);
      if (base === NO_LIST) return;
      entity.slot.rows.lists.set(base, this.#baseCells.indexOf(score.cell), 0);
      for (const gate of this.#logic.conditions.gates) {
        if (gate.score === score) entity.slot.rows.lists.set(base, this.#baseCells.indexOf(gate.cell), -Infinity);
      }
    });
  }

  /** The serial of the first entry that is in a score. */
  countsFrom(entity: Entity, score: Score): number {
    return entity.get(this.#resetCells[this.#logic.scores.all.indexOf(score)]);
  }

  #loadBase(entity: Entity): void {
    const base = entity.get(this.#baseList);
    this.#baseCells.forEach((cell, index) => {
      entity.set(cell, base === NO_LIST ? this.#logic.layout.blank[cell] : entity.slot.rows.lists.get(base, index));
    });
  }

  #observe(entity: Entity, ledger: Ledger, entry: number): void {
    const { scores } = this.#logic;
    ledger.read(entry, this.#event);
    entity.nowMs = Math.max(entity.timeMs, this.#event.timeMs);
    const untouched = scores.all.map((score, position) =>
      ledger.serialOf(entry) < entity.get(this.#resetCells[position]) ? score.at(entity, entity.nowMs) : undefined,
    );
    scores.observe(entity, this.#event);
    untouched.forEach((value, position) => {
      if (value !== undefined) entity.set(scores.all[position].cell, value);
    });
  }

  #advanceFlags(entity: Entity, toMs: number): void {
    while (entity.dueMs < toMs) {
      entity.nowMs = entity.dueMs;
      entity.set(DUE_CELL, Infinity);
      for (const flag of this.#logic.flags) flag.wake(entity);
    }
  }
}

function endsInstant(ledger: Ledger, entries: number[], index: number): boolean {
  return index + 1 === entries.length || ledger.timeOf(entries[index + 1]) !== ledger.timeOf(entries[index]);
}
