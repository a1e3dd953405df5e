import { crossingTime, decayed, withEvent } from "@ebbline/core";
import type { Measures } from "../batch/measures.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import { type Layout, TIME_CELL } from "../entities/layout.ts";
import type { ScoreDefinition } from "../model/model.ts";

/** A score no longer counts once it is this small, and this many half-lives old. */
const NEGLIGIBLE = 1e-9;
const QUIET_HALF_LIVES = 30;

/** One decaying sum. Its cell holds its value at the row's time. */
export class Score {
  readonly name: string;
  readonly ratePerMs: number;
  readonly groupBy: string | undefined;
  /** What it sums, by position in `Measures.numbers`. */
  readonly measure: number;
  readonly cell: number;
  /** Spells out what the cell's number means. */
  readonly key: unknown;
  readonly quietMs: number;

  constructor({ name, ratePerMs, weight, where, groupBy }: ScoreDefinition, layout: Layout, measures: Measures) {
    this.name = name;
    this.ratePerMs = ratePerMs;
    this.groupBy = groupBy;
    this.measure = measures.weight(weight, where);
    this.key = { score: name, ratePerMs, weight, where };
    this.cell = layout.cells(this.key, [0]);
    this.quietMs = Math.ceil((QUIET_HALF_LIVES * Math.LN2) / ratePerMs);
  }

  at(entity: Entity, atMs: number): number {
    return decayed(entity.get(this.cell), atMs - entity.timeMs, this.ratePerMs);
  }

  /** When `value`, given at `atMs`, stops counting. */
  fadedMs(value: number, atMs: number): number {
    return atMs + Math.max(this.quietMs, Math.ceil(crossingTime(Math.abs(value), 0, NEGLIGIBLE, this.ratePerMs)));
  }
}

/** A model's scores. They share the row's time, so they move together. */
export class Scores {
  readonly all: Score[];
  /** No entity is forgotten sooner than this after its last event. */
  readonly quietMs: number;

  constructor(definitions: ScoreDefinition[], layout: Layout, measures: Measures) {
    this.all = definitions.map((definition) => new Score(definition, layout, measures));
    this.quietMs = Math.max(0, ...this.all.map((score) => score.quietMs));
  }

  named(name: string): Score | undefined {
    return this.all.find((score) => score.name === name);
  }

  /** Returns whether the event lowered any of them. */
  observe(entity: Entity, event: Event): boolean {
    const { all } = this;
    const storedMs = entity.timeMs;
    const { timeMs } = event;
    let lowers = false;
    for (let index = 0; index < all.length; index++) {
      const { cell, measure, ratePerMs } = all[index];
      const weight = event.number(measure);
      entity.set(cell, withEvent(entity.get(cell), storedMs, weight, timeMs, ratePerMs));
      if (weight < 0) lowers = true;
    }
    if (timeMs > storedMs) entity.set(TIME_CELL, timeMs);
    return lowers;
  }

  /** Stores the scores at `entity.nowMs`, for a change that no late event may be judged before. */
  touch(entity: Entity): void {
    for (const score of this.all) entity.set(score.cell, score.at(entity, entity.nowMs));
    entity.set(TIME_CELL, entity.nowMs);
  }

  liveUntilMs(entity: Entity): number {
    let untilMs = entity.timeMs;
    for (const score of this.all) untilMs = Math.max(untilMs, score.fadedMs(entity.get(score.cell), entity.timeMs));
    return untilMs;
  }
}
