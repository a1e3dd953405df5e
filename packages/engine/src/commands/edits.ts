import type { Corrections } from "../corrections/corrections.ts";
import type { Entity } from "../entities/entity.ts";
import { NO_ROW } from "../entities/id-table.ts";
import type { Slot } from "../entities/slot.ts";
import type { Logic } from "../rules/logic.ts";
import type { Command } from "./command.ts";

type Edit = Extract<Command, { kind: "setAttrs" | "reset" | "delete" }>;

export function isEdit(command: Command): command is Edit {
  return command.kind === "setAttrs" || command.kind === "reset" || command.kind === "delete";
}

/** The commands that change single entities. Each is judged at the clock, in a slot whose timers have run. */
export class Edits {
  readonly #entity: Entity;
  readonly #logic: Logic;
  readonly #corrections: Corrections | undefined;

  constructor(entity: Entity, logic: Logic, corrections: Corrections | undefined) {
    this.#entity = entity;
    this.#logic = logic;
    this.#corrections = corrections;
  }

  /** Returns how many entities it found. Setting attributes makes the entity, so that it can be allowed in advance. */
  edit(slot: Slot, command: Edit): number {
    const entity = this.#entity;
    const logic = this.#logic;
    const row = command.kind === "setAttrs" ? slot.ids.internText(command.entity) : slot.ids.findText(command.entity);
    if (row === NO_ROW) return 0;
    slot.rows.reserve(slot.ids.rowCount);
    slot.open(entity, row);
    entity.nowMs = entity.clockMs;
    if (command.kind === "setAttrs") {
      logic.scores.touch(entity);
      logic.attributes.set(entity, command.attrs, command.forMs);
    } else if (command.kind === "reset") {
      logic.reset(entity, command.name);
      this.#corrections?.reset(entity, command.name);
    }
    this.#settle(command.kind !== "delete");
    return 1;
  }

  /** Returns how many of the slot's entities had an event with this id. */
  retract(slot: Slot, id: string): number {
    const entity = this.#entity;
    const corrections = this.#corrections;
    if (!corrections) return 0;
    const ledger = corrections.ledgerOf(slot);
    const entries = ledger.entriesOfId(id);
    for (const entry of entries) {
      slot.open(entity, ledger.rowOf(entry));
      corrections.retract(entity, entry);
      corrections.recompute(entity);
      entity.nowMs = entity.clockMs;
      const stays = entity.exists || this.#logic.attributes.liveUntilMs(entity) >= entity.clockMs;
      if (!entity.exists) this.#logic.scores.touch(entity);
      this.#settle(stays);
    }
    return entries.length;
  }

  #settle(stays: boolean): void {
    const entity = this.#entity;
    if (stays) {
      this.#logic.judge(entity);
    } else {
      for (const flag of this.#logic.flags) flag.withdraw(entity);
      entity.slot.wipe(entity);
    }
    entity.slot.close(entity);
  }
}
