import { Measures } from "../batch/measures.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import { DUE_CELL, Layout, TIME_CELL } from "../entities/layout.ts";
import type { Model } from "../model/model.ts";
import { Attributes } from "./attributes.ts";
import { Conditions, isMonotone } from "./conditions.ts";
import { DesireRule } from "./desire-rule.ts";
import { FadingFlagRule, onlyFades } from "./fading-flag-rule.ts";
import { FlagRule } from "./flag-rule.ts";
import type { Rule } from "./rule.ts";
import { Scores } from "./scores.ts";

/**
 * A model as operations on one entity's row: take in an event, judge an instant, advance to a time. Replay, live
 * ingest, timers and forecasts all call these and nothing else, so they cannot disagree.
 */
export class Logic {
  readonly layout = new Layout();
  readonly seed: number;
  readonly measures: Measures;
  readonly scores: Scores;
  readonly attributes: Attributes;
  readonly conditions: Conditions;
  readonly flags: FlagRule[];
  readonly desires: DesireRule[];
  readonly rules: Rule[];
  /** Holds until when something outside the row, such as a stored cause, needs the entity. */
  readonly #keptCell: number | undefined;
  readonly #hasGroups: boolean;
  /** Whether an event that lowers no score can only prolong what holds. */
  readonly #isMonotone: boolean;

  constructor(model: Model, seed: number) {
    const { layout } = this;
    this.seed = seed;
    this.measures = new Measures(model);
    this.scores = new Scores(model.scores, layout, this.measures);
    this.attributes = new Attributes(layout, this.measures);
    this.conditions = new Conditions(layout, this.measures, this.scores, this.attributes, model.inputs);
    this.flags = model.flags.map(
      (flag) => new (onlyFades(flag) ? FadingFlagRule : FlagRule)(flag, layout, this.conditions),
    );
    this.desires = model.desires.map((desire) => new DesireRule(desire, this));
    this.rules = [...this.flags, ...this.desires];
    const keeps = model.outcomes.length > 0 || model.inputs.some((input) => input.id !== undefined);
    this.#keptCell = keeps ? layout.cells("kept", [-Infinity]) : undefined;
    this.#hasGroups = model.scores.some((score) => score.groupBy !== undefined);
    this.#isMonotone = model.desires.length === 0 && model.flags.every(({ condition }) => isMonotone(condition));
  }

  /** Takes in an event, and returns whether it lowered a score. Nothing is announced until its instant is judged. */
  observe(entity: Entity, event: Event): boolean {
    const lowers = this.scores.observe(entity, event);
    this.conditions.observe(entity, event);
    this.attributes.observe(entity, event);
    for (let index = 0; index < this.desires.length; index++) this.desires[index].observe(entity, event);
    return lowers;
  }

  /** Judges `entity.nowMs`, once all that happens at that instant has been taken in. */
  judge(entity: Entity): void {
    const { rules } = this;
    this.conditions.refresh(entity);
    entity.set(DUE_CELL, Infinity);
    for (let index = 0; index < rules.length; index++) rules[index].judge(entity);
    if (this.#hasGroups) entity.wakeAt(this.attributes.steadyThroughMs(entity, entity.nowMs));
    // The true time of forgetting takes logarithms, and most entities get another event first.
    if (entity.dueMs === Infinity) entity.wakeAt(Math.max(entity.nowMs, entity.timeMs + this.scores.quietMs));
  }

  /**
   * Whether judging can be left to a next event that comes before the entity's timer. A busy entity's flags are all
   * raised, and known to stay so until then; more weight only adds to that, so there is nothing to solve or announce.
   */
  canWait(entity: Entity): boolean {
    const { flags } = this;
    if (!this.#isMonotone || entity.dueMs === Infinity) return false;
    for (let index = 0; index < flags.length; index++) if (!flags[index].isRaised(entity)) return false;
    return true;
  }

  /** Runs the entity's timer for as long as it is due before `toMs`. That may forget the entity. */
  advance(entity: Entity, toMs: number): void {
    while (entity.dueMs < toMs) this.wake(entity);
  }

  /** Runs the entity's timer once. */
  wake(entity: Entity): void {
    const { rules } = this;
    entity.nowMs = entity.dueMs;
    entity.set(DUE_CELL, Infinity);
    for (let index = 0; index < rules.length; index++) rules[index].wake(entity);
    // An attribute that ends may move the entity to another group.
    if (this.#hasGroups) entity.wakeAt(this.attributes.steadyThroughMs(entity, entity.nowMs + 1));
    if (entity.dueMs < Infinity) return;
    const quietUntilMs = entity.timeMs + this.scores.quietMs;
    if (quietUntilMs > entity.nowMs) entity.wakeAt(quietUntilMs);
    else this.#retire(entity);
  }

  /** The earliest instant at which the entity can be judged without rewriting what it has announced. */
  changedMs(entity: Entity): number {
    let changedMs = entity.timeMs;
    for (const rule of this.rules) changedMs = Math.max(changedMs, rule.changedMs(entity));
    return changedMs;
  }

  keep(entity: Entity, untilMs: number): void {
    const cell = this.#keptCell;
    if (cell !== undefined && untilMs > entity.get(cell)) entity.set(cell, untilMs);
  }

  /** Zeroes the named score or desire, or all of them, at `entity.nowMs`. */
  reset(entity: Entity, name?: string): void {
    this.scores.touch(entity);
    for (const score of this.scores.all) if (name === undefined || name === score.name) entity.set(score.cell, 0);
    for (const desire of this.desires)
      if (name === undefined || name === desire.name) desire.reset(entity, entity.nowMs);
  }

  /** With no rule waiting for anything, the entity is forgotten now, or sleeps until it can be. */
  #retire(entity: Entity): void {
    let untilMs = Math.max(
      this.scores.liveUntilMs(entity),
      this.conditions.liveUntilMs(entity),
      this.attributes.liveUntilMs(entity),
      this.#keptCell === undefined ? -Infinity : entity.get(this.#keptCell),
    );
    for (const rule of this.rules) untilMs = Math.max(untilMs, rule.liveUntilMs(entity));
    if (untilMs > entity.nowMs) entity.wakeAt(untilMs);
    else if (entity.isForecast) entity.set(TIME_CELL, -Infinity);
    else entity.slot.wipe(entity);
  }
}
