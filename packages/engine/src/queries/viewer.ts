import { Entity } from "../entities/entity.ts";
import { Rows } from "../entities/rows.ts";
import type { Slot } from "../entities/slot.ts";
import { InputError } from "../errors.ts";
import type { Logic } from "../rules/logic.ts";
import { SILENT } from "../transitions/sink.ts";

/** A desire with no limit fires for ever, so looking far enough ahead would never end. */
const MAX_WAKES = 100_000;

/** Shows an entity as it is at a time, whether or not its timer has run, and leaves its row as it was. */
export class Viewer {
  readonly #logic: Logic;
  readonly #entity = new Entity(SILENT);
  readonly #spare: Rows;

  constructor(logic: Logic) {
    this.#logic = logic;
    this.#spare = new Rows(logic.layout);
    this.#spare.reserve(1);
  }

  /** The row as it is stored. Like `at`, it is good until the next call. */
  stored(slot: Slot, row: number): Entity | undefined {
    if (row >= slot.rows.count) return undefined;
    this.#entity.moveTo(slot, row);
    return this.#entity.exists ? this.#entity : undefined;
  }

  /** Unset if the row holds no entity, or one that is forgotten by then. */
  at(slot: Slot, row: number, atMs: number): Entity | undefined {
    const entity = this.stored(slot, row);
    if (!entity) return undefined;
    entity.clockMs = atMs;
    if (entity.dueMs < atMs) entity.detach(this.#spare);
    for (let wakes = 0; entity.dueMs < atMs; wakes++) {
      if (wakes === MAX_WAKES)
        throw new InputError("too_far_ahead", "That is too far ahead to forecast. Ask for an earlier time.");
      this.#logic.wake(entity);
    }
    entity.nowMs = atMs;
    return entity.exists ? entity : undefined;
  }
}
