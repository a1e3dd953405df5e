import { MAX_BUMPS_NAMED } from "@ebbline/scheduler/rows";
import type { Transition } from "../answers.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import type { Value } from "../model/model.ts";
import { instantOf } from "../queries/instant.ts";

type Kept = [timeMs: number, weight: number, type: string, fields: Record<string, Value> | null];

/** The latest bumps that a desire's next firing will name, kept in one of the row's values. */
export class DesireBumps {
  readonly #value: number;

  constructor(value: number) {
    this.#value = value;
  }

  add(entity: Entity, { batch, index, timeMs }: Event, weight: number): void {
    if (!batch) return;
    const bump: Kept = [timeMs, weight, batch.type(index), batch.shown(index) ?? null];
    entity.setValue(this.#value, [...this.#of(entity).slice(1 - MAX_BUMPS_NAMED), bump]);
  }

  named(entity: Entity): Transition["bumps"] {
    return this.#of(entity).map(([timeMs, weight, type, fields]) => ({
      time: instantOf(timeMs),
      weight,
      type,
      ...(fields && { fields }),
    }));
  }

  takeOver(entity: Entity, bumps: DesireBumps, former: Entity): void {
    entity.setValue(this.#value, former.value(bumps.#value));
  }

  clear(entity: Entity): void {
    entity.setValue(this.#value, null);
  }

  #of(entity: Entity): Kept[] {
    return entity.value<Kept[]>(this.#value) ?? [];
  }
}
