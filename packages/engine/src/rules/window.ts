import type { Measures } from "../batch/measures.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import type { Layout } from "../entities/layout.ts";
import { type Lists, NO_LIST } from "../entities/lists.ts";
import type { Condition } from "../model/model.ts";

const NONE = -1;

/**
 * "At least `count` matching events, or distinct values, no longer ago than `within`". Only the latest `count` can
 * ever matter, and the condition holds for as long as the oldest of them is inside the window.
 */
export class Window {
  /** Holds the last millisecond at which the condition holds. */
  readonly cell: number;
  readonly withinMs: number;
  readonly #count: number = 1;
  readonly #test: number = NONE;
  readonly #hash: number = NONE;
  /** The latest entries, oldest first. Each is a time, followed by a hash if values must be distinct. */
  readonly #listCell: number = NONE;
  readonly #width: number;

  constructor(condition: Condition & { kind: "within" }, layout: Layout, measures: Measures) {
    const { withinMs, count, where, distinct } = condition;
    this.withinMs = withinMs;
    this.#count = count;
    this.#width = distinct === undefined ? 1 : 2;
    if (distinct !== undefined) this.#hash = measures.hash(distinct, where);
    else if (where !== undefined) this.#test = measures.test(where);
    this.cell = layout.cells(condition, [-Infinity]);
    if (count > 1) this.#listCell = layout.list({ latest: condition });
  }

  observe(entity: Entity, event: Event): void {
    if (this.#test !== NONE && !event.passes(this.#test)) return;
    if (this.#hash !== NONE && Number.isNaN(event.number(this.#hash))) return;
    if (this.#count > 1) this.#remember(entity, event);
    else entity.set(this.cell, Math.max(entity.get(this.cell), event.timeMs + this.withinMs));
  }

  /** When the latest entry leaves the window. */
  liveUntilMs(entity: Entity): number {
    if (this.#count === 1) return entity.get(this.cell);
    const { lists } = entity.slot.rows;
    const list = entity.get(this.#listCell);
    const length = lists.length(list);
    return length === 0 ? -Infinity : lists.get(list, length - this.#width) + this.withinMs;
  }

  clear(entity: Entity): void {
    entity.set(this.cell, -Infinity);
    if (this.#count === 1) return;
    entity.slot.rows.lists.release(entity.get(this.#listCell));
    entity.set(this.#listCell, NO_LIST);
  }

  #remember(entity: Entity, event: Event): void {
    const { lists } = entity.slot.rows;
    const width = this.#width;
    const full = this.#count * width;
    let list = entity.get(this.#listCell);
    // The entry that gives way: this value's earlier sighting, or else the oldest of a full list.
    let replaced = this.#hash === NONE ? NONE : positionOfHash(lists, list, event.number(this.#hash));
    if (replaced === NONE && lists.length(list) === full) replaced = 0;
    if (replaced === NONE) {
      replaced = lists.length(list);
      list = lists.extend(list, width);
      entity.set(this.#listCell, list);
    } else if (lists.get(list, replaced) >= event.timeMs) {
      return;
    }
    const last = lists.length(list) - width;
    lists.move(list, replaced + width, replaced, last - replaced);
    let position = last;
    while (position > 0 && lists.get(list, position - width) > event.timeMs) position -= width;
    lists.move(list, position, position + width, last - position);
    lists.set(list, position, event.timeMs);
    if (this.#hash !== NONE) lists.set(list, position + 1, event.number(this.#hash));
    if (lists.length(list) === full) entity.set(this.cell, lists.get(list, 0) + this.withinMs);
  }
}

function positionOfHash(lists: Lists, list: number, hash: number): number {
  for (let position = lists.length(list) - 2; position >= 0; position -= 2) {
    if (lists.get(list, position + 1) === hash) return position;
  }
  return NONE;
}
