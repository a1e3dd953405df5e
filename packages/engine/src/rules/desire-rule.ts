import { type Calendar, Desire, MAX_LATE_MS } from "@ebbline/scheduler/rows";
import type { DesireState } from "../answers.ts";
import type { Measures } from "../batch/measures.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import type { Layout } from "../entities/layout.ts";
import type { DesireDefinition } from "../model/model.ts";
import { endOf } from "../queries/instant.ts";
import type { Label } from "../transitions/sink.ts";
import type { Attributes, ReadAttribute } from "./attributes.ts";
import { type Check, holds, throughMs } from "./check.ts";
import type { Conditions } from "./conditions.ts";
import { DesireBumps } from "./desire-bumps.ts";
import type { Rule } from "./rule.ts";

/** How many times a look ahead starts over, at the end of a hold or of a zone, before it gives up. */
const MAX_FORECAST_STEPS = 32;

interface ModelParts {
  seed: number;
  layout: Layout;
  measures: Measures;
  attributes: Attributes;
  conditions: Conditions;
}

/** A desire: the scheduler's law, fed with a model's events, its `while` condition and each entity's zone. */
export class DesireRule implements Rule {
  readonly name: string;
  readonly #fired: Label;
  readonly #desire: Desire;
  readonly #cell: number;
  readonly #bumps: DesireBumps;
  /** By position in `Measures.numbers`, and in `Measures.tests`. */
  readonly #bumpWeights: number[];
  readonly #resetTest: number | undefined;
  readonly #while: Check | undefined;
  readonly #readZone: ReadAttribute | undefined;
  readonly #attributes: Attributes;
  readonly #forecastCells = new Float64Array(Desire.CELLS);

  constructor(definition: DesireDefinition, { seed, layout, measures, attributes, conditions }: ModelParts) {
    this.name = definition.name;
    this.#fired = { name: this.name, kind: "fired" };
    this.#desire = new Desire(definition, seed);
    this.#cell = layout.cells({ desire: definition }, new Array(Desire.CELLS).fill(0));
    this.#bumps = new DesireBumps(layout.value({ bumps: definition }));
    this.#bumpWeights = definition.bumps.map(({ weight, where }) => measures.weight(weight, where));
    this.#resetTest = definition.resetOn === undefined ? undefined : measures.test(definition.resetOn);
    this.#while = definition.while && conditions.compile(definition.while);
    this.#readZone = definition.timeZone.attr === undefined ? undefined : attributes.reader(definition.timeZone.attr);
    this.#attributes = attributes;
  }

  observe(entity: Entity, event: Event): void {
    const { timeMs } = event;
    if (event.isCorrection || timeMs < entity.clockMs - MAX_LATE_MS) return;
    const desire = this.#desire;
    const { cells } = entity;
    const at = entity.at + this.#cell;
    if (!desire.hasStarted(cells, at)) {
      const { ids, row } = entity;
      desire.start(cells, at, ids.arena.subarray(ids.startOf(row), ids.endOf(row)), timeMs);
    }
    desire.hear(cells, at, entity.clockMs);
    if (this.#resetTest !== undefined && event.passes(this.#resetTest)) this.reset(entity, timeMs);
    for (let index = 0; index < this.#bumpWeights.length; index++) {
      const weight = event.number(this.#bumpWeights[index]);
      if (weight === 0) continue;
      desire.bump(cells, at, weight, timeMs);
      this.#bumps.add(entity, event, weight);
    }
  }

  reset(entity: Entity, atMs: number): void {
    this.#desire.reset(entity.cells, entity.at + this.#cell, atMs);
    this.#bumps.clear(entity);
  }

  /** Back to not having started. */
  clear(entity: Entity): void {
    entity.cells.fill(0, entity.at + this.#cell, entity.at + this.#cell + Desire.CELLS);
    this.#bumps.clear(entity);
  }

  /** Goes on at `entity.nowMs` from where the same desire stands under another model. */
  takeOver(entity: Entity, rule: DesireRule, former: Entity): void {
    const [at, formerAt] = [entity.at + this.#cell, former.at + rule.#cell];
    entity.cells.set(former.cells.subarray(formerAt, formerAt + Desire.CELLS), at);
    this.#desire.takeOver(entity.cells, at, rule.#desire, entity.nowMs);
    this.#bumps.takeOver(entity, rule.#bumps, former);
  }

  judge(entity: Entity): void {
    const { cells, clockMs } = entity;
    this.#desire.plan(cells, entity.at + this.#cell, this.#calendar(entity, clockMs), clockMs);
    this.#setTimer(entity, clockMs);
  }

  wake(entity: Entity): void {
    const desire = this.#desire;
    const { cells, nowMs } = entity;
    const at = entity.at + this.#cell;
    if (desire.dueMs(cells, at) === nowMs) {
      const calendar = this.#calendar(entity, nowMs);
      const allowedMs = this.#allowedFromMs(entity, nowMs);
      if (allowedMs > nowMs) desire.plan(cells, at, calendar, allowedMs);
      else this.#judgeCycle(entity, calendar);
    }
    if (this.#zoneThroughMs(entity, nowMs) === nowMs)
      desire.plan(cells, at, this.#calendar(entity, nowMs + 1), nowMs + 1);
    this.#setTimer(entity, nowMs + 1);
  }

  changedMs(entity: Entity): number {
    return this.#desire.changedMs(entity.cells, entity.at + this.#cell);
  }

  liveUntilMs(entity: Entity): number {
    return this.#desire.liveUntilMs(entity.cells, entity.at + this.#cell);
  }

  /** Of an entity that the viewer has brought to a time. */
  stateOf(entity: Entity): DesireState {
    const at = entity.at + this.#cell;
    return {
      value: this.#desire.valueAt(entity.cells, at, entity.nowMs),
      next: endOf(this.#nextFiringMs(entity)),
      unanswered: this.#desire.unanswered(entity.cells, at),
    };
  }

  #judgeCycle(entity: Entity, calendar: Calendar): void {
    const firing = this.#desire.wake(entity.cells, entity.at + this.#cell, calendar, entity.resumedMs);
    if (!firing) return;
    entity.sink.announce(entity, this.#fired, false, () => ({ ...firing, bumps: this.#bumps.named(entity) }));
    this.#bumps.clear(entity);
  }

  #nextFiringMs(entity: Entity): number {
    const desire = this.#desire;
    const cells = this.#forecastCells;
    const at = entity.at + this.#cell;
    cells.set(entity.cells.subarray(at, at + Desire.CELLS));
    for (let step = 0, fromMs = entity.nowMs; step < MAX_FORECAST_STEPS && fromMs < Infinity; step++) {
      const calendar = this.#calendar(entity, fromMs);
      desire.plan(cells, 0, calendar, fromMs);
      const firingMs = desire.nextFiringMs(cells, 0, calendar);
      if (firingMs === Infinity) break;
      const zoneThroughMs = this.#zoneThroughMs(entity, fromMs);
      fromMs = firingMs > zoneThroughMs ? zoneThroughMs + 1 : this.#allowedFromMs(entity, firingMs);
      if (fromMs === firingMs && firingMs <= zoneThroughMs) return firingMs;
    }
    return Infinity;
  }

  #setTimer(entity: Entity, fromMs: number): void {
    entity.wakeAt(
      Math.min(this.#desire.dueMs(entity.cells, entity.at + this.#cell), this.#zoneThroughMs(entity, fromMs)),
    );
  }

  /** `atMs` if `while` holds then, or else the first instant at which it could. */
  #allowedFromMs(entity: Entity, atMs: number): number {
    const verdict = this.#while?.at(entity, atMs);
    return verdict === undefined || holds(verdict) ? atMs : throughMs(verdict) + 1;
  }

  #calendar(entity: Entity, atMs: number): Calendar {
    return this.#desire.calendar(this.#readZone?.(entity, atMs));
  }

  /** A zone that was set for a time changes with no event, and the cycles planned under it must be planned again. */
  #zoneThroughMs(entity: Entity, atMs: number): number {
    return this.#readZone === undefined ? Infinity : this.#attributes.steadyThroughMs(entity, atMs);
  }
}
