import { exhaustiveWhy } from "@ebbline/testkit/exhaustive-why";
import { expect } from "vitest";
import { type CauseEvent, CauseIndex, type CauseIndexOptions, type CauseQuery, type EventKey } from "./cause-index.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** An index beside a plain list of the same events. Every answer is checked against scoring the whole list. */
export class CheckedIndex {
  readonly index: CauseIndex<number>;
  events: (CauseEvent<number> & { key: EventKey })[] = [];
  readonly #options: CauseIndexOptions;
  #links: Record<string, number>;
  #added = 0;

  constructor(options: CauseIndexOptions) {
    this.index = new CauseIndex(options);
    this.#options = options;
    this.#links = { ...options.links };
  }

  add(given: Partial<CauseEvent<number>> & { timeMs: number }) {
    const event = { entity: "a", type: "meal", ...given, data: this.#added++ };
    this.events.push({ ...event, key: this.index.add(event) });
  }

  removeAt(position: number) {
    const [event] = this.events.splice(position, 1);
    if (event) expect(this.index.remove(event.key)).toBe(true);
  }

  removeEntity(entity: string) {
    this.index.removeEntity(entity);
    this.events = this.events.filter((event) => event.entity !== entity);
  }

  expire(beforeMs: number) {
    this.index.expire(beforeMs);
    this.events = this.events.filter((event) => event.timeMs >= beforeMs);
  }

  setLinks(links: Record<string, number>) {
    this.index.setLinks(links);
    this.#links = { ...this.#links, ...links };
  }

  /** Asks three times, since a segment is scanned another way on its first, second and later visits. */
  why(atMs: number, query: CauseQuery = {}) {
    const { causes, prior = 0.05, rules } = this.#options;
    const outcome = {
      kernel: (type: string, lagMs: number) => (causes[type] ?? causes["*"])?.at(lagMs) ?? 0,
      strength: (feature: string) => (Object.hasOwn(this.#links, feature) ? this.#links[feature] : prior),
      rules,
    };
    const expected = exhaustiveWhy(this.events, outcome, { k: 10, ...query, atMs });
    const answers = [1, 2, 3].map(() => this.index.why(atMs, query));
    for (const { causes: found } of answers) {
      expect(found.map(({ data, score }) => [data, score])).toEqual(
        expected.map(({ event, score }) => [event.data, score]),
      );
      for (const { factors, score } of found)
        expect(factors.weight * factors.kernel * factors.link * factors.rule).toBe(score);
    }
    expect(this.index.size).toBe(this.events.length);
    return answers[0];
  }
}
