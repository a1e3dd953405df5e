import { Latch, signedTime } from "@ebbline/scheduler/rows";
import type { Entity } from "../entities/entity.ts";
import type { Layout } from "../entities/layout.ts";
import type { FlagDefinition } from "../model/model.ts";
import type { Label } from "../transitions/sink.ts";
import { type Check, type Combination, holds, throughMs } from "./check.ts";
import { type Conditions, describeCondition, plainConditions } from "./conditions.ts";
import type { Rule } from "./rule.ts";

/** A flag: a condition, and a latch that follows it. */
export class FlagRule implements Rule {
  readonly name: string;
  readonly definition: FlagDefinition;
  readonly latch: Latch;
  /** The first of the latch's cells. */
  readonly cell: number;
  readonly parts: { text: string; check: Check; readsAttributes: boolean }[];
  readonly raised: Label;
  readonly cleared: Label;
  protected readonly check: Combination;

  constructor(definition: FlagDefinition, layout: Layout, conditions: Conditions) {
    this.name = definition.name;
    this.definition = definition;
    this.latch = new Latch(definition);
    this.check = conditions.compile(definition.condition);
    this.cell = layout.cells({ flag: definition }, this.latch.blank);
    this.parts = plainConditions(definition.condition).map(({ plain, negated }) => ({
      text: negated ? `not (${describeCondition(plain)})` : describeCondition(plain),
      check: conditions.compile(negated ? { kind: "not", of: plain } : plain),
      readsAttributes: plain.kind === "is",
    }));
    this.raised = { name: this.name, kind: "raised" };
    this.cleared = { name: this.name, kind: "cleared" };
  }

  isRaised(entity: Entity): boolean {
    return this.latch.isRaised(entity.cells, entity.at + this.cell);
  }

  sinceMs(entity: Entity): number {
    return this.latch.sinceMs(entity.cells, entity.at + this.cell);
  }

  /** The last millisecond of the condition's present run, if nothing more happens. */
  untilMs(entity: Entity, nowMs: number): number {
    let untilMs = nowMs - 1;
    while (untilMs < Infinity) {
      const verdict = this.check.at(entity, untilMs + 1);
      if (!holds(verdict)) break;
      untilMs = throughMs(verdict);
    }
    return untilMs;
  }

  judge(entity: Entity): void {
    this.#judge(entity, false);
  }

  wake(entity: Entity): void {
    this.#judge(entity, true);
  }

  /** Clears the flag whatever its condition says, because it or its entity is going. */
  withdraw(entity: Entity): void {
    this.#follow(entity, false, 0);
  }

  changedMs(entity: Entity): number {
    return this.latch.changedMs(entity.cells, entity.at + this.cell);
  }

  liveUntilMs(entity: Entity): number {
    // Less one, since the cooldown is over at that instant.
    return this.isRaised(entity) ? Infinity : this.latch.cooledMs(entity.cells, entity.at + this.cell) - 1;
  }

  #judge(entity: Entity, instantIsOver: boolean): void {
    const { nowMs, cells } = entity;
    const at = entity.at + this.cell;
    const verdict = this.check.at(entity, nowMs);
    if (!this.latch.agrees(cells, at, holds(verdict))) this.#follow(entity, holds(verdict), 0);
    if (instantIsOver && verdict === signedTime(true, nowMs)) this.#lookPast(entity);
    else entity.wakeAt(this.latch.dueMs(cells, at, holds(verdict), throughMs(verdict)));
  }

  /** If the condition ends here, the flag is down from the next instant, and its transition carries this one. */
  #lookPast(entity: Entity): void {
    const verdict = this.check.at(entity, entity.nowMs + 1);
    if (!holds(verdict)) this.#follow(entity, false, 1);
    entity.wakeAt(this.latch.dueMs(entity.cells, entity.at + this.cell, holds(verdict), throughMs(verdict)));
  }

  #follow(entity: Entity, conditionHolds: boolean, aheadMs: 0 | 1): void {
    if (this.latch.turns(entity.cells, entity.at + this.cell, conditionHolds, entity.nowMs + aheadMs))
      this.turn(entity, aheadMs);
  }

  /** Raises it if it is lowered and lowers it if it is raised, from this instant or the next. */
  protected turn(entity: Entity, aheadMs: 0 | 1): void {
    const { cells, nowMs } = entity;
    const at = entity.at + this.cell;
    const mayRepeat = this.latch.sinceMs(cells, at) >= nowMs;
    const isRaised = this.latch.turn(cells, at, nowMs + aheadMs);
    entity.sink.announce(entity, isRaised ? this.raised : this.cleared, mayRepeat);
  }
}
