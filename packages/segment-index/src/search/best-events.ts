import type { EventStore } from "../store/event-store.ts";

/** Orders two entities, as `Array.sort` expects. */
export type EntityOrder = (entity: number, other: number) => number;

export interface Found {
  event: number;
  score: number;
}

/** The best `k` events so far: by score, then later time, then entity, then arrival. A heap with the worst on top. */
export class BestEvents {
  readonly #store: EventStore;
  readonly #entityOrder: EntityOrder;
  readonly #k: number;
  readonly #events: number[] = [];
  readonly #scores: number[] = [];

  constructor(store: EventStore, entityOrder: EntityOrder, k: number) {
    this.#store = store;
    this.#entityOrder = entityOrder;
    this.#k = k;
  }

  get isFull(): boolean {
    return this.#events.length === this.#k;
  }

  get worstEvent(): number {
    return this.#events[0];
  }

  get worstScore(): number {
    return this.#scores[0];
  }

  offer(event: number, score: number): void {
    if (!this.isFull) this.#rise(event, score);
    else if (this.#beats(event, score, 0)) this.#sink(event, score, this.#k);
  }

  /** The best first. It leaves the heap unusable. */
  drain(): Found[] {
    const found = [];
    for (let last = this.#events.length - 1; last >= 0; last--) {
      found.push({ event: this.#events[0], score: this.#scores[0] });
      this.#sink(this.#events[last], this.#scores[last], last);
    }
    return found.reverse();
  }

  #beats(event: number, score: number, position: number): boolean {
    const otherScore = this.#scores[position];
    return score === otherScore ? this.#winsTie(event, this.#events[position]) : score > otherScore;
  }

  #winsTie(event: number, other: number): boolean {
    const store = this.#store;
    if (store.timeMs(event) !== store.timeMs(other)) return store.timeMs(event) > store.timeMs(other);
    if (store.entity(event) === store.entity(other)) return store.arrival(event) < store.arrival(other);
    return this.#entityOrder(store.entity(event), store.entity(other)) < 0;
  }

  #rise(event: number, score: number): void {
    let at = this.#events.length;
    while (at > 0 && !this.#beats(event, score, (at - 1) >> 1)) {
      const parent = (at - 1) >> 1;
      this.#put(at, this.#events[parent], this.#scores[parent]);
      at = parent;
    }
    this.#put(at, event, score);
  }

  #sink(event: number, score: number, size: number): void {
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && this.#beats(this.#events[child], this.#scores[child], child + 1)) child++;
      if (!this.#beats(event, score, child)) break;
      this.#put(at, this.#events[child], this.#scores[child]);
      at = child;
    }
    this.#put(at, event, score);
  }

  #put(at: number, event: number, score: number): void {
    this.#events[at] = event;
    this.#scores[at] = score;
  }
}
