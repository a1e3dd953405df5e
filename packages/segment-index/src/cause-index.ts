import { type Duration, durationMs, type Kernel } from "@ebbline/core";
import { EventIndex, type Factors } from "./event-index.ts";
import { type Rule, Scoring } from "./scoring.ts";
import type { Plan } from "./search/plan.ts";
import { Dictionary } from "./store/dictionary.ts";
import { NONE } from "./store/rows.ts";

const MOST_PLANNED_SEGMENTS = 500;

export interface CauseIndexOptions {
  /** The kernel of each type of event that can be a cause. "*" is any other type. */
  causes: Record<string, Kernel>;
  /** How strongly each feature leads to the outcome, from 0 to 1. */
  links?: Record<string, number>;
  /** The strength of every other feature. Unset: 0.05. */
  prior?: number;
  rules?: Rule[];
  /** The width of a time bucket. It changes speed, never an answer. Unset: "15m". */
  segment?: Duration;
}

export interface CauseEvent<Data = unknown> {
  entity: string;
  timeMs: number;
  type: string;
  /** With none, the type is the only feature. */
  features?: readonly string[];
  /** Unset: 1. */
  weight?: number;
  /** Anything of yours, returned with the cause. */
  data?: Data;
}

/** Names one stored event. `add` returns one, and every cause is one. */
export interface EventKey {
  entity: string;
  timeMs: number;
  arrival: number;
}

export interface RankedCause<Data = unknown> extends EventKey {
  type: string;
  features: string[];
  score: number;
  factors: Factors;
  data: Data | undefined;
}

export interface CauseQuery {
  /** Unset: all of them. */
  entities?: readonly string[];
  /** Unset: 10. */
  k?: number;
  /** Only events that have this feature. */
  feature?: string;
  /** Lists the plan's segments in `plan.detail`, up to 500. */
  explain?: boolean;
}

/** Stores events, and finds those that best explain an outcome. */
export class CauseIndex<Data = unknown> {
  readonly #entities = new Dictionary();
  readonly #index: EventIndex<Data>;
  readonly #links: Map<string, number>;
  readonly #unlinked: Scoring;
  #scoring: Scoring;
  #arrivals = 0;

  constructor({ causes, links = {}, prior = 0.05, rules = [], segment = "15m" }: CauseIndexOptions) {
    const names = this.#entities;
    this.#index = new EventIndex(durationMs(segment), (a, b) => (names.nameOf(a) < names.nameOf(b) ? -1 : 1));
    this.#links = new Map(Object.entries(links));
    this.#unlinked = new Scoring({ kernels: Object.entries(causes), links: [], prior, rules });
    this.#scoring = this.#unlinked.with({ links: this.#links });
  }

  get size(): number {
    return this.#index.store.size;
  }

  /** Events may come in any order of time. */
  add({ entity, timeMs, type, features = [], weight = 1, data }: CauseEvent<Data>): EventKey {
    checkTime(timeMs);
    if (!(Math.abs(weight) <= 1e100)) throw new RangeError(`A weight must be at most 1e100 in size, not ${weight}.`);
    if (typeof entity !== "string" || typeof type !== "string" || !Array.isArray(features)) {
      throw new TypeError("An event's entity and type must be strings, and its features a list of strings.");
    }
    const arrival = this.#arrivals++ >>> 0;
    const event = this.#index.add(this.#entities.use(entity), arrival, timeMs, weight, type, features);
    if (data !== undefined) this.#index.store.setPayload(event, data);
    return { entity, timeMs, arrival };
  }

  /** False if the event was gone already. */
  remove({ entity, timeMs, arrival }: EventKey): boolean {
    const number = this.#entities.find(entity);
    const event = number === NONE ? NONE : this.#index.find(number, timeMs, arrival);
    if (event !== NONE) this.#remove(event);
    return event !== NONE;
  }

  removeEntity(entity: string): void {
    const number = this.#entities.find(entity);
    if (number !== NONE) for (const event of this.#index.eventsOf(number)) this.#remove(event);
  }

  /** Removes every event earlier than a time. Later events reuse their memory. */
  expire(beforeMs: number): void {
    checkTime(beforeMs);
    const { store } = this.#index;
    this.#index.expire(beforeMs, Infinity, (event) => this.#entities.release(store.entity(event)));
    const [oldest = []] = this.#index.walk(undefined, -Infinity, 1);
    for (const event of oldest) if (store.timeMs(event) < beforeMs) this.#remove(event);
  }

  /** Changes these links and keeps the others. The next answer follows them. */
  setLinks(links: Record<string, number>): void {
    const changes = Object.entries(links);
    this.#scoring = this.#unlinked.with({ links: [...this.#links, ...changes] });
    for (const [feature, strength] of changes) this.#links.set(feature, strength);
  }

  /** The best causes of an outcome at `atMs`: highest score first, ties by later time, then entity, then arrival. */
  why(atMs: number, query: CauseQuery = {}): { causes: RankedCause<Data>[]; plan: Plan } {
    const { k = 10, feature } = query;
    checkTime(atMs);
    if (!(Number.isInteger(k) && k >= 1)) throw new RangeError(`k must be a whole number, 1 or more, not ${k}.`);
    const scoring = this.#scoring;
    const numbers = query.entities && [...new Set(query.entities)].map((entity) => this.#entities.find(entity));
    const entities = numbers?.filter((number) => number !== NONE);
    const detail = query.explain ? MOST_PLANNED_SEGMENTS : 0;
    const { found, plan } = this.#index.search({ scoring, atMs, entities, k, feature, detail });
    const { store } = this.#index;
    const causes = found.map(({ event, score }) => ({
      entity: this.#entities.nameOf(store.entity(event)),
      timeMs: store.timeMs(event),
      arrival: store.arrival(event),
      type: store.type(event),
      features: store.features(event),
      score,
      factors: this.#index.factors(event, scoring, atMs),
      data: store.payload(event),
    }));
    return { causes, plan };
  }

  #remove(event: number): void {
    this.#entities.release(this.#index.store.entity(event));
    this.#index.remove(event);
  }
}

function checkTime(timeMs: number): void {
  if (typeof timeMs === "number" && Math.abs(timeMs) <= 8.64e15) return;
  throw new RangeError(`${timeMs} is not a time. Give milliseconds since 1970, as Date.now() does.`);
}
