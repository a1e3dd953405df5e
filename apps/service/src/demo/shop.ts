import { decayed, decayRate, durationMs } from "@ebbline/core";
import { randomExponential, randomLcg, randomLogNormal, randomPoisson } from "d3-random";
import { CHANGES, SERVICES, type ShopService, SYMPTOMS } from "./cast.ts";

const MINUTE_MS = durationMs("1m");
/** The mean time between two of each, over the whole shop. */
const EVERY_MS = {
  change: durationMs("5m"),
  blip: durationMs("90s"),
  accident: durationMs("16h"),
  review: durationMs("1h"),
};
/** Errors a minute at the start of a surge, and how it dies down. */
const SURGE = { blip: 70, incident: 220, ratePerMs: decayRate({ halfLife: "90s" }) };
const LAG_SPREAD = 0.5;

export interface ShopRow {
  entity: string;
  time: number;
  type: string;
  weight?: number;
  features?: string[];
  title?: string;
  team: string;
  dependsOn: string[];
}

/** A made-up web shop: changes go out, some bring incidents, and errors come all the time. The seed decides it all. */
export class Shop {
  readonly #random: () => number;
  readonly #surges = new Map<ShopService, number>();
  #incidents: { service: ShopService; timeMs: number }[] = [];
  #clockMs: number;

  constructor(seed: number, startMs: number) {
    this.#random = randomLcg((seed + 0.5) / 2 ** 32);
    this.#clockMs = startMs;
  }

  /** What happens from the last call until `toMs`. Errors come as one count for each service, if they are wanted. */
  advance(toMs: number, withErrors = true): ShopRow[] {
    if (toMs <= this.#clockMs) return [];
    const rows = [
      ...this.#times(EVERY_MS.change, toMs).map((timeMs) => this.#change(timeMs)),
      ...this.#times(EVERY_MS.review, toMs).map((timeMs) => rowOf(this.#pick(SERVICES), timeMs, "review")),
      ...this.#dueIncidents(toMs),
      ...(withErrors ? this.#errors(toMs) : []),
    ];
    if (!withErrors) this.#surges.clear();
    this.#clockMs = toMs;
    return rows;
  }

  #change(timeMs: number): ShopRow {
    const service = this.#pick(SERVICES);
    const { type, title, feature, risk, lagMinutes } = this.#pick(CHANGES);
    if (this.#random() < risk) {
      const lagMs = randomLogNormal.source(this.#random)(Math.log(lagMinutes * MINUTE_MS), LAG_SPREAD)();
      const hit = this.#pick([service, ...SERVICES.filter(({ dependsOn }) => dependsOn.includes(service.name))]);
      this.#incidents.push({ service: hit, timeMs: timeMs + lagMs });
    }
    return { ...rowOf(service, timeMs, type), title, features: [feature] };
  }

  #dueIncidents(toMs: number): ShopRow[] {
    for (const timeMs of this.#times(EVERY_MS.accident, toMs))
      this.#incidents.push({ service: this.#pick(SERVICES), timeMs });
    const due = this.#incidents.filter(({ timeMs }) => timeMs <= toMs);
    this.#incidents = this.#incidents.filter(({ timeMs }) => timeMs > toMs);
    for (const { service } of due) this.#surge(service, SURGE.incident);
    return due.map(({ service, timeMs }) => ({ ...rowOf(service, timeMs, "incident"), title: this.#pick(SYMPTOMS) }));
  }

  #errors(toMs: number): ShopRow[] {
    for (const _ of this.#times(EVERY_MS.blip, toMs)) this.#surge(this.#pick(SERVICES), SURGE.blip * this.#random());
    const elapsedMs = toMs - this.#clockMs;
    return SERVICES.flatMap((service) => {
      const surge = this.#surges.get(service) ?? 0;
      const left = decayed(surge, elapsedMs, SURGE.ratePerMs);
      this.#surges.set(service, left);
      const expected = (service.errorsPerMinute * elapsedMs + (surge - left) / SURGE.ratePerMs) / MINUTE_MS;
      const weight = randomPoisson.source(this.#random)(expected)();
      return weight > 0 ? [{ ...rowOf(service, toMs, "errors"), weight }] : [];
    });
  }

  #surge(service: ShopService, errorsPerMinute: number): void {
    this.#surges.set(service, (this.#surges.get(service) ?? 0) + errorsPerMinute);
  }

  /** Arrivals at random, `everyMs` apart on average. */
  #times(everyMs: number, toMs: number): number[] {
    const gapMs = randomExponential.source(this.#random)(1 / everyMs);
    const times: number[] = [];
    for (let timeMs = this.#clockMs + gapMs(); timeMs < toMs; timeMs += gapMs()) times.push(timeMs);
    return times;
  }

  #pick<Item>(items: Item[]): Item {
    return items[Math.floor(this.#random() * items.length)];
  }
}

function rowOf({ name, team, dependsOn }: ShopService, timeMs: number, type: string): ShopRow {
  return { entity: name, time: Math.floor(timeMs), type, team, dependsOn };
}
