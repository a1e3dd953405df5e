import { GRACE_MS } from "@ebbline/scheduler/rows";
import type { Attribution } from "../attribution/attribution.ts";
import { type Corrections, NO_CAUSE } from "../corrections/corrections.ts";
import type { Entity } from "../entities/entity.ts";
import { Event } from "../entities/event.ts";
import type { Population } from "../entities/population.ts";
import type { Slot } from "../entities/slot.ts";
import type { Logic } from "../rules/logic.ts";
import { Arrivals, type Share } from "./arrivals.ts";

/** Applies events to their entities, one entity at a time and each in order of time. */
export class Fold {
  readonly arrivals: Arrivals;
  /** In a replay the clock is event time: nothing is late, and causes never expire. */
  isReplay = false;
  readonly #event: Event;
  readonly #entity: Entity;
  readonly #logic: Logic;
  readonly #corrections: Corrections | undefined;
  readonly #causes: Attribution | undefined;
  readonly #causesKeptMs: number;

  constructor(entity: Entity, population: Population, causesKeptMs: number) {
    this.arrivals = new Arrivals(population.logic.measures);
    this.#event = new Event(population.logic.measures, this.arrivals);
    this.#entity = entity;
    this.#logic = population.logic;
    this.#corrections = population.corrections;
    this.#causes = population.storesCauses ? population.attribution : undefined;
    this.#causesKeptMs = causesKeptMs;
  }

  /** Applies its shares to a slot whose timers have run, and leaves each entity at `clockMs`. */
  run(slot: Slot, shares: readonly Share[], clockMs: number): void {
    const { arrivals } = this;
    const entity = this.#entity;
    arrivals.gather(slot, shares, this.isReplay ? clockMs : Infinity, clockMs);
    for (let group = 0, from = 0; group < arrivals.groupCount; from = arrivals.endOf(group++)) {
      entity.clockMs = clockMs;
      slot.open(entity, arrivals.rowOf(group));
      const to =
        this.#corrections?.admit(entity, arrivals, this.#event, from, arrivals.endOf(group)) ?? arrivals.endOf(group);
      if (to > from) this.#apply(from, to);
      entity.clockMs = clockMs;
      this.#logic.advance(entity, clockMs);
      this.#corrections?.prune(entity);
      slot.close(entity);
    }
  }

  #apply(from: number, to: number): void {
    const { arrivals } = this;
    const { order } = arrivals;
    const entity = this.#entity;
    const logic = this.#logic;
    arrivals.sortByTime(from, to);
    const earliestMs = this.isReplay ? -Infinity : this.#earliestMs(from, to);
    for (let place = from, nextMs = arrivals.timeOf(order[from]); place < to; ) {
      const nowMs = Math.max(nextMs, earliestMs);
      if (this.isReplay) entity.clockMs = nowMs;
      // This is `advance`, whose call would put `nowMs` on the heap for every event.
      while (entity.dueMs < nowMs) logic.wake(entity);
      entity.nowMs = nowMs;
      let lowers = false;
      do {
        if (this.#observe(order[place++])) lowers = true;
        nextMs = place < to ? arrivals.timeOf(order[place]) : Infinity;
      } while (nextMs <= nowMs);
      if (place < to && nextMs <= entity.dueMs && !lowers && logic.canWait(entity)) continue;
      if (this.#corrections?.replaced) {
        this.#corrections.recompute(entity);
        entity.nowMs = nowMs;
      }
      entity.cause = this.#event;
      logic.judge(entity);
      entity.cause = undefined;
    }
  }

  /**
   * The first instant to judge. Old events are judged at the clock, so that loading history raises only what holds
   * now, unless a recent one comes with them: they are part of its past. A correction is judged at the clock too.
   */
  #earliestMs(from: number, to: number): number {
    const { arrivals } = this;
    const { clockMs } = this.#entity;
    if (this.#corrections?.replaced) return clockMs;
    for (let place = from; place < to; place++) {
      const timeMs = arrivals.timeOf(arrivals.order[place]);
      if (timeMs >= clockMs - GRACE_MS) return Math.max(timeMs, this.#logic.changedMs(this.#entity));
    }
    return clockMs;
  }

  #observe(arrival: number): boolean {
    const event = this.#event;
    this.arrivals.moveTo(event, arrival);
    const handle = this.#causes ? this.#storeCause(this.#causes) : NO_CAUSE;
    if (this.#corrections) event.isCorrection = this.#corrections.applying(this.#entity, arrival, handle);
    return this.#logic.observe(this.#entity, event);
  }

  #storeCause(causes: Attribution): number {
    const { batch, index, timeMs } = this.#event;
    const keptUntilMs = this.isReplay ? Infinity : timeMs + this.#causesKeptMs;
    if (!batch || keptUntilMs < this.#entity.clockMs) return NO_CAUSE;
    const handle = causes.add(this.#entity.number, batch, index, timeMs);
    if (handle > NO_CAUSE) this.#logic.keep(this.#entity, keptUntilMs);
    return handle;
  }
}
