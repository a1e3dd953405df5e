import type { Measures } from "../batch/measures.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import type { Layout } from "../entities/layout.ts";
import type { Setting } from "../entities/settings.ts";
import { valueAtPath } from "../expressions/values.ts";
import type { Value } from "../model/model.ts";

export type ReadAttribute = (entity: Entity, atMs: number) => Value;

/** Where the latest value that events gave an attribute is kept, and that event's time. */
interface Carried {
  value: number;
  timeCell: number;
}

/**
 * An entity's attributes. Events carry some and commands set any; the later of the two wins, except that a setting
 * for a time covers both until it ends. A read names its instant, so an ending needs no work.
 */
export class Attributes {
  /** In the order of `Measures.attrs`. */
  readonly #carried: Carried[];
  readonly #carriedByName: Map<string, Carried>;

  constructor(layout: Layout, measures: Measures) {
    this.#carried = measures.attrs.map((attr) => ({
      value: layout.value({ attr }),
      timeCell: layout.cells({ attrTime: attr }, [-Infinity]),
    }));
    this.#carriedByName = new Map(measures.attrs.map((name, position) => [name, this.#carried[position]]));
  }

  observe(entity: Entity, event: Event): void {
    for (let position = 0; position < this.#carried.length; position++) {
      const { value, timeCell } = this.#carried[position];
      const given = event.batch?.attr(event.index, position);
      if (given === undefined || event.timeMs < entity.get(timeCell)) continue;
      entity.setValue(value, given);
      entity.set(timeCell, event.timeMs);
    }
  }

  /** An attribute, or what lies inside one, as `user.tier` does in `user`. */
  get(entity: Entity, path: string, atMs: number): Value {
    if (!path.includes(".")) return this.#whole(entity, path, atMs);
    return valueAtPath((name) => this.#whole(entity, name, atMs) ?? undefined, path);
  }

  /** `get` for one path. A plain name is looked up only once. */
  reader(path: string): ReadAttribute {
    if (path.includes(".")) return (entity, atMs) => this.get(entity, path, atMs);
    const carried = this.#carriedByName.get(path);
    return (entity, atMs) => attributeOf(entity, path, carried, atMs);
  }

  /** Whether a command has set any of the entity's attributes. */
  hasSettings(entity: Entity): boolean {
    return settingsOf(entity).length > 0;
  }

  all(entity: Entity, atMs: number): Record<string, Value> {
    if (this.#carried.length === 0 && settingsOf(entity).length === 0) return {};
    const names = new Set([...this.#carriedByName.keys(), ...settingsOf(entity).map((setting) => setting.name)]);
    const entries = [...names].map((name) => [name, this.#whole(entity, name, atMs)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== null));
  }

  /** Sets attributes at `entity.nowMs`. Setting one for good also ends any setting of it for a time. */
  set(entity: Entity, attrs: Record<string, Value>, forMs?: number): void {
    const atMs = entity.nowMs;
    const untilMs = forMs === undefined ? null : atMs + forMs;
    const settings = settingsOf(entity).filter((old) =>
      Object.hasOwn(attrs, old.name) ? untilMs !== null && old.untilMs === null : (old.untilMs ?? Infinity) >= atMs,
    );
    for (const [name, value] of Object.entries(attrs)) {
      const carried = untilMs === null ? this.#carriedByName.get(name) : undefined;
      if (carried) {
        entity.setValue(carried.value, null);
        entity.set(carried.timeCell, atMs);
      }
      if (value !== null || untilMs !== null) settings.push({ name, value, untilMs });
    }
    entity.slot.settings.set(entity.row, settings);
  }

  /** No attribute changes with time alone from `atMs` through this. */
  steadyThroughMs(entity: Entity, atMs: number): number {
    let throughMs = Infinity;
    for (const { untilMs } of settingsOf(entity)) {
      if (untilMs !== null && untilMs >= atMs) throughMs = Math.min(throughMs, untilMs);
    }
    return throughMs;
  }

  /** What a command set keeps the entity; what events carried goes with it. */
  liveUntilMs(entity: Entity): number {
    return settingsOf(entity).reduce((latest, { untilMs }) => Math.max(latest, untilMs ?? Infinity), -Infinity);
  }

  #whole(entity: Entity, name: string, atMs: number): Value {
    return attributeOf(entity, name, this.#carriedByName.get(name), atMs);
  }
}

function attributeOf(entity: Entity, name: string, carried: Carried | undefined, atMs: number): Value {
  let value = carried ? entity.value<Value>(carried.value) : null;
  for (const setting of settingsOf(entity)) {
    if (setting.name !== name) continue;
    if (setting.untilMs !== null && atMs <= setting.untilMs) return setting.value;
    // Setting it for good unsets the carried value, so one that is there came later.
    if (setting.untilMs === null) value ??= setting.value;
  }
  return value;
}

function settingsOf(entity: Entity): readonly Setting[] {
  return entity.slot.settings.of(entity.row);
}
