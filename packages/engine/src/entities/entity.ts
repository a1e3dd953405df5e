import { SLOT_COUNT } from "../batch/hash.ts";
import type { TransitionSink } from "../transitions/sink.ts";
import type { Event } from "./event.ts";
import type { IdTable } from "./id-table.ts";
import { DUE_CELL, TIME_CELL } from "./layout.ts";
import type { Rows } from "./rows.ts";
import type { Slot } from "./slot.ts";

/** A cursor on one entity's row, with the instant at which it is being judged. Rules see nothing else. */
export class Entity {
  #slot!: Slot;
  row = 0;
  cells: Float64Array = new Float64Array(0);
  /** Where the row begins in `cells`. */
  at = 0;
  /** The instant being judged, which for a late event is before the clock. */
  nowMs = Number.NaN;
  clockMs = Number.NaN;
  /** Set while timers that came due during downtime are run: when the downtime ended. */
  resumedMs = -Infinity;
  /** The last event of the instant being judged. Unset when a timer or a command is the reason. */
  cause: Event | undefined = undefined;
  sink: TransitionSink;
  /** The slot's own rows, unless this is a forecast. */
  #rows!: Rows;
  #valuesAt = 0;

  constructor(sink: TransitionSink) {
    this.sink = sink;
  }

  moveTo(slot: Slot, row: number): void {
    this.#slot = slot;
    this.row = row;
    this.#point(slot.rows, row);
  }

  /** Goes on with a private copy of the row in `spare`. Lists are not copied, so a forecast must leave them alone. */
  detach(spare: Rows): void {
    const { cells, at } = this;
    const copy = spare.pageOf(0);
    for (let cell = 0; cell < spare.cellCount; cell++) copy[cell] = cells[at + cell];
    for (let value = 0; value < spare.valueCount; value++) spare.values[value] = this.value(value);
    this.#point(spare, 0);
  }

  get slot(): Slot {
    return this.#slot;
  }

  get isForecast(): boolean {
    return this.#rows !== this.slot.rows;
  }

  get ids(): IdTable {
    return this.slot.ids;
  }

  get id(): string {
    return this.slot.ids.textOf(this.row);
  }

  /** Tells the entity from all others in its shard for as long as it exists. */
  get number(): number {
    return this.row * SLOT_COUNT + this.slot.index;
  }

  get exists(): boolean {
    return this.timeMs !== -Infinity;
  }

  get timeMs(): number {
    return this.cells[this.at + TIME_CELL];
  }

  get dueMs(): number {
    return this.cells[this.at + DUE_CELL];
  }

  /** Has the entity woken once the clock passes `dueMs`, if not sooner. */
  wakeAt(dueMs: number): void {
    if (dueMs < this.dueMs) this.set(DUE_CELL, dueMs);
  }

  get(cell: number): number {
    return this.cells[this.at + cell];
  }

  set(cell: number, value: number): void {
    this.cells[this.at + cell] = value;
  }

  value<Shape>(position: number): Shape | null {
    return this.#rows.values[this.#valuesAt + position] as Shape | null;
  }

  /** `value` must be plain JSON, and is never changed afterwards. */
  setValue(position: number, value: unknown): void {
    this.#rows.setValue(this.#valuesAt + position, value);
  }

  #point(rows: Rows, row: number): void {
    this.#rows = rows;
    this.cells = rows.pageOf(row);
    this.at = rows.offsetOf(row);
    this.#valuesAt = row * rows.valueCount;
  }
}
