import type { Scoring } from "./scoring.ts";
import { BestEvents, type EntityOrder } from "./search/best-events.ts";
import { LabelScorer } from "./search/label-scorer.ts";
import { Search, type SearchOptions, type SearchResult, type Window } from "./search/search.ts";
import { Segments } from "./search/segments.ts";
import { EventStore } from "./store/event-store.ts";
import { NONE } from "./store/rows.ts";

/** The one owner of the timeline that holds every entity's events. */
const EVERYONE = 0;

/** The four numbers whose product, in this order, is an event's score. */
export interface Factors {
  weight: number;
  kernel: number;
  link: number;
  rule: number;
}

/**
 * Events by number, for callers that already number their entities (from 0, with few gaps). Each event is in two
 * timelines, its entity's and everyone's: a search of one entity sees no other, and a search of all visits no entity.
 * An event's number is good until it is removed.
 */
export class EventIndex<Payload = unknown> {
  /** For reading an event's time, type, features and the rest. */
  readonly store = new EventStore<Payload>();
  readonly #byEntity: Segments;
  readonly #overall: Segments;
  readonly #entityOrder: EntityOrder;
  /** Holding the last search also keeps V8 from dropping its compiled code at each full garbage collection. */
  #search: Search | undefined;
  #scorer: LabelScorer | undefined;

  /** `entityOrder` breaks ties between entities. */
  constructor(segmentMs: number, entityOrder: EntityOrder = (entity, other) => entity - other) {
    if (!(segmentMs >= 1)) throw new RangeError("A segment must be at least 1 ms long.");
    this.#byEntity = new Segments(this.store, segmentMs);
    this.#overall = new Segments(this.store, segmentMs);
    this.#entityOrder = entityOrder;
  }

  /** An estimate of the memory in use. What removal frees is kept for later events, and is not counted. */
  get bytesUsed(): number {
    return this.store.bytesUsed + this.#byEntity.bytesUsed + this.#overall.bytesUsed;
  }

  /** Events may come in any order of time. `arrival` is a 32-bit count that orders an entity's events at one time. */
  add(
    entity: number,
    arrival: number,
    timeMs: number,
    weight: number,
    type: string,
    features: readonly string[],
  ): number {
    const event = this.store.add(entity, arrival, timeMs, weight, this.store.labels.add(type, features));
    this.#byEntity.timelines.add(entity, event);
    this.#overall.timelines.add(EVERYONE, event);
    return event;
  }

  /** The event with this entity, time and arrival, or -1. */
  find(entity: number, timeMs: number, arrival: number): number {
    const { timelines } = this.#byEntity;
    const segment = timelines.segmentAt(entity, timeMs);
    for (let event = segment === NONE ? NONE : timelines.head(segment); event !== NONE; event = timelines.next(event)) {
      if (this.store.arrival(event) === arrival && this.store.timeMs(event) === timeMs) return event;
    }
    return NONE;
  }

  remove(event: number): void {
    this.#byEntity.timelines.remove(this.store.entity(event), event);
    this.#overall.timelines.remove(EVERYONE, event);
    this.store.remove(event);
  }

  /** Removes up to `limit` events, oldest segment first, from the segments that lie wholly before a time. */
  expire(beforeMs: number, limit = Infinity, onRemove?: (event: number) => void): void {
    const { timelines } = this.#overall;
    for (let removed = 0; removed < limit; removed++) {
      const oldest = timelines.nearest(EVERYONE, -Infinity, 1);
      if (oldest === NONE || timelines.lastMs(oldest) >= beforeMs) return;
      onRemove?.(timelines.head(oldest));
      this.remove(timelines.head(oldest));
    }
  }

  /**
   * One entity's events, or everyone's, a segment at a time: from the segment at `startMs` towards later (1) or
   * earlier (-1) ones. Each list is in no order. Do not change the index meanwhile.
   */
  *walk(entity: number | undefined, startMs: number, direction: 1 | -1): Generator<number[]> {
    const { timelines } = entity === undefined ? this.#overall : this.#byEntity;
    const owner = entity ?? EVERYONE;
    let segment = timelines.nearest(owner, startMs, direction);
    for (; segment !== NONE; segment = timelines.neighbour(owner, segment, direction)) {
      const events = [];
      for (let event = timelines.head(segment); event !== NONE; event = timelines.next(event)) events.push(event);
      yield events;
    }
  }

  /** Appends an entity's events from a time on, in order of time and then of arrival. */
  eventsOf(entity: number, notBeforeMs = -Infinity, into: number[] = []): number[] {
    const { store } = this;
    const { timelines } = this.#byEntity;
    const inOrder = (a: number, b: number): number =>
      store.timeMs(a) - store.timeMs(b) || store.arrival(a) - store.arrival(b);
    for (const segment of timelines.collect(entity, notBeforeMs, Infinity, [])) {
      const events = [];
      for (let event = timelines.head(segment); event !== NONE; event = timelines.next(event)) {
        if (store.timeMs(event) >= notBeforeMs) events.push(event);
      }
      for (const event of events.length > 1 ? events.sort(inOrder) : events) into.push(event);
    }
    return into;
  }

  /** The `k` events with the highest positive scores: exactly those that scoring every event would give. */
  search(options: SearchOptions): SearchResult {
    const { store } = this;
    const { segments, candidates, fromMs } = this.#select(options);
    const best = new BestEvents(store, this.#entityOrder, options.k);
    const parts = { store, segments, scorer: this.#scorerOf(options.scoring), best };
    this.#search = new Search(parts, options, fromMs, this.#search);
    return this.#search.run(candidates);
  }

  /** Visits every event in the window that has a positive score, in no order. Nothing is pruned. */
  scoreAll(window: Window, visit: (event: number, score: number) => void): void {
    const { segments, candidates, fromMs } = this.#select(window);
    const { timelines } = segments;
    for (const segment of candidates) {
      for (let event = timelines.head(segment); event !== NONE; event = timelines.next(event)) {
        const timeMs = this.store.timeMs(event);
        if (timeMs < fromMs || timeMs > window.atMs) continue;
        const { weight, kernel, link, rule } = this.factors(event, window.scoring, window.atMs);
        const score = weight * kernel * link * rule;
        if (score > 0 && !window.skip?.(event)) visit(event, score);
      }
    }
  }

  factors(event: number, scoring: Scoring, atMs: number): Factors {
    const scorer = this.#scorerOf(scoring);
    const label = this.store.label(event);
    return {
      weight: this.store.weight(event),
      kernel: scorer.kernel(label)?.at(atMs - this.store.timeMs(event)) ?? 0,
      link: scorer.link(label),
      rule: scorer.multiplier(label),
    };
  }

  #select(window: Window): { segments: Segments; candidates: number[]; fromMs: number } {
    const { entities, atMs } = window;
    const fromMs = Math.max(atMs - window.scoring.withinMs, window.notBeforeMs ?? -Infinity);
    const segments = entities ? this.#byEntity : this.#overall;
    const candidates: number[] = [];
    for (const owner of entities ?? [EVERYONE]) segments.timelines.collect(owner, fromMs, atMs, candidates);
    return { segments, candidates, fromMs };
  }

  #scorerOf(scoring: Scoring): LabelScorer {
    if (this.#scorer?.scoring !== scoring || !this.#scorer.isCurrent) {
      this.#scorer = new LabelScorer(this.store.labels, scoring, this.#scorer);
    }
    return this.#scorer;
  }
}
