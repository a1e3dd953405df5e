import type { Batch } from "../batch/batch.ts";
import { SLOT_COUNT, type SlotRange, slotOfEntity, slotOfHash } from "../batch/hash.ts";
import { readBatch } from "../batch/read-batch.ts";
import type { Command } from "./command.ts";
import { isEdit } from "./edits.ts";

/** Walks the slots that a command concerns, in order, so that a small command costs a visit or two and not 256. */
export class Itinerary {
  slot: number;
  /** The slot's events in `batch`. */
  from: number;
  to: number;
  readonly batch: Batch | undefined;
  readonly #editedSlot: number;
  readonly #endSlot: number;
  readonly #visitsAll: boolean;

  constructor(command: Command, slots: SlotRange, visitsAll: boolean) {
    this.batch = command.kind === "events" ? readBatch(command.batch) : undefined;
    this.slot = slots.from - 1;
    this.from = this.to = this.batch?.slotStart(slots.from) ?? 0;
    this.#editedSlot = isEdit(command) ? slotOfEntity(command.entity) : SLOT_COUNT;
    this.#endSlot = slots.to;
    this.#visitsAll = visitsAll;
  }

  get isEdited(): boolean {
    return this.slot === this.#editedSlot;
  }

  /** Moves to the next slot, if there is one. */
  next(): boolean {
    this.from = this.to;
    const edited = this.#editedSlot > this.slot ? this.#editedSlot : SLOT_COUNT;
    this.slot = this.#visitsAll ? this.slot + 1 : Math.min(this.#slotOf(this.from), edited);
    if (this.slot >= this.#endSlot) return false;
    while (this.#slotOf(this.to) === this.slot) this.to++;
    return true;
  }

  #slotOf(event: number): number {
    return this.batch && event < this.batch.length ? slotOfHash(this.batch.hashes[event]) : SLOT_COUNT;
  }
}
