import { Attribution } from "../attribution/attribution.ts";
import { SLOT_COUNT, type SlotRange, slotOfEntity } from "../batch/hash.ts";
import { Corrections } from "../corrections/corrections.ts";
import type { Model, Value } from "../model/model.ts";
import { Logic } from "../rules/logic.ts";
import { SILENT } from "../transitions/sink.ts";
import { Entity } from "./entity.ts";
import { NO_ROW } from "./id-table.ts";
import { Slot } from "./slot.ts";

/** All that is kept about the entities of a range of slots. Commands change it, and queries and snapshots read it. */
export class Population {
  readonly range: SlotRange;
  readonly logic: Logic;
  readonly slots: Slot[];
  readonly attribution: Attribution;
  /** Unset for a model with no event ids, which pays nothing for them. */
  readonly corrections: Corrections | undefined;
  readonly storesCauses: boolean;
  readonly #reader = new Entity(SILENT);

  constructor(model: Model, range: SlotRange, seed: number) {
    this.range = range;
    this.logic = new Logic(model, seed);
    this.storesCauses = model.outcomes.length > 0;
    this.attribution = new Attribution(model, this.logic.measures, this);
    if (model.inputs.some((input) => input.id !== undefined)) {
      this.corrections = new Corrections(this.logic, this.attribution, this.storesCauses ? model.storage.keepMs : 0);
    }
    const release = (entity: Entity): void => {
      this.corrections?.release(entity);
      if (this.storesCauses) this.attribution.removeEntity(entity.number);
    };
    this.slots = Array.from(
      { length: range.to - range.from },
      (_, at) => new Slot(range.from + at, this.logic, release),
    );
  }

  /** Unset if another shard owns it. */
  slot(index: number): Slot | undefined {
    return index >= this.range.from ? this.slots[index - this.range.from] : undefined;
  }

  /** The `Entity.number` of an id, or -1. */
  find(id: string): number {
    const slot = this.slot(slotOfEntity(id));
    const row = slot?.ids.findText(id) ?? NO_ROW;
    return slot && row !== NO_ROW ? row * SLOT_COUNT + slot.index : -1;
  }

  idOf(entity: number): string {
    return this.#read(entity).id;
  }

  attr(entity: number, name: string, nowMs: number): Value {
    return this.logic.attributes.get(this.#read(entity), name, nowMs);
  }

  #read(entity: number): Entity {
    this.#reader.moveTo(this.slot(entity % SLOT_COUNT) as Slot, Math.floor(entity / SLOT_COUNT));
    return this.#reader;
  }
}
