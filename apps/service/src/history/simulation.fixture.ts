import type { ModelInput } from "@ebbline/engine";
import { askWhy } from "@ebbline/engine/shard";
import { type NaiveEvent, naiveHolds, naiveScore } from "@ebbline/testkit/naive-rules";
import { seededRandom } from "@ebbline/testkit/random";
import { expect } from "vitest";
import { allTransitions, HOUR, Machine, MINUTE, request, served } from "../lifecycle/node.fixture.ts";
import type { Change, Service } from "../service.ts";
import { allContributors, filesWith, sumOf } from "./history.fixture.ts";

const STEPS = 60;
const CARDS = ["card-0001", "card-0002", "card-0003", "card-0004"];
const SHOPS = ["shop-0001", "shop-0002", "shop-0003"];
const ENTITIES = [...CARDS, ...SHOPS];

/** What differs between one model of the story and the next. */
interface Variant {
  halfLifeMs: number;
  weight: "weight" | "amount";
  atLeast: number;
  withinMs: number;
  hasCauses: boolean;
  /** Changes `input`, and with it what every stored batch means. */
  derivesField: boolean;
}

function modelOf({ halfLifeMs, weight, atLeast, withinMs, hasCauses, derivesField }: Variant): ModelInput {
  const fields: Record<string, string> = derivesField ? { doubled: "2 * amount" } : {};
  return {
    input: [
      { entity: "card", id: "id", fields },
      { entity: "shop", id: "id", show: ["card"] },
    ],
    scores: { varied: { halfLife: `${halfLifeMs}ms`, weight }, steady: { halfLife: "5h" } },
    flags: { high: { score: "varied", atLeast }, busy: { within: `${withinMs}ms`, count: 2 } },
    outcomes: hasCauses ? { outage: { causes: { "*": { kernel: "uniform", within: "30d" } } } } : {},
  };
}

/** One seed's story: events, corrections, retractions, erasures, compactions and changes of model, any of them cut off by a crash. */
export class Story {
  readonly tally = { events: 0, corrections: 0, retractions: 0, erasures: 0, compactions: 0, changes: 0, crashes: 0 };
  readonly #random: () => number;
  readonly #machine: Machine;
  /** The oracle's whole state: the surviving events, by entity and id. */
  readonly #surviving = new Map<string, NaiveEvent & { entity: string; id: string }>();
  readonly #rows: { id: string; card: string; shop: string }[] = [];
  #variant: Variant;
  #node!: Service;
  #keys = 0;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    this.#variant = this.#anyVariant();
    const tuning = { segmentBytes: 4_000, indexEntries: 16, snapshotAfterBytes: () => 20_000 };
    this.#machine = new Machine(modelOf(this.#variant), tuning, this.#random);
  }

  async run() {
    this.#node = await this.#machine.start();
    const { clock } = this.#machine;
    for (let step = 0; step < STEPS; step++) {
      clock.advance(Math.floor(this.#random() * 20 * MINUTE));
      const draw = this.#random();
      if (draw < 0.55 || this.#rows.length === 0) await this.#send();
      else if (draw < 0.68) await this.#retract();
      else if (draw < 0.78) await this.#erase();
      else if (draw < 0.85) await this.#compact();
      else await this.#changeModel();
      await this.#judge();
    }
    await this.#node.close();
    return this;
  }

  #pick<Item>(items: readonly Item[]) {
    return items[Math.floor(this.#random() * items.length)];
  }

  #anyVariant(): Variant {
    return {
      halfLifeMs: this.#pick([MINUTE, HOUR, 3 * HOUR]),
      weight: this.#pick(["weight", "amount"]),
      atLeast: this.#pick([1, 3]),
      withinMs: this.#pick([HOUR, 2 * HOUR]),
      hasCauses: this.#pick([true, true, false]),
      derivesField: this.#pick([true, false, false]),
    };
  }

  /** Makes a call, with the process perhaps dying at some point of it. Resolves with whether it was answered. */
  async #risk(call: (node: Service) => Promise<unknown>, mostOperations: number) {
    const { disk } = this.#machine;
    const crashes = this.#random() < 0.25;
    if (crashes) disk.operationsLeft = Math.floor(this.#random() * mostOperations);
    const isAnswered = await call(this.#node).then(Boolean, (error) => {
      if (disk.isProcessAlive) throw error;
      return false;
    });
    if (!crashes) return isAnswered;
    this.tally.crashes++;
    if (this.#random() < 0.7) disk.cutPower();
    else disk.killProcess();
    await this.#node.close();
    this.#node = await this.#machine.start({ model: undefined, workers: this.#pick([1, 2, 3]) });
    return isAnswered;
  }

  async #write(call: (node: Service, key: string) => Promise<unknown>) {
    const key = `key ${this.#keys++}`;
    while (!(await this.#risk((node) => call(node, key), 6)));
  }

  #command(change: Change) {
    return this.#write((node, key) => node.command(change, key));
  }

  async #send() {
    const rows = Array.from({ length: this.#pick([1, 2, 4]) }, () => {
      const corrects = this.#rows.length > 0 && this.#random() < 0.25;
      this.tally[corrects ? "corrections" : "events"]++;
      const fresh = { id: `e${this.#rows.length}`, card: this.#pick(CARDS), shop: this.#pick(SHOPS) };
      if (!corrects) this.#rows.push(fresh);
      const time = this.#machine.clock.timeMs - this.#pick([0, 0, 1, 40]) * Math.floor(this.#random() * MINUTE);
      const weight = this.#random() < 0.05 ? 1e30 : 0.5 + 2 * this.#random();
      return { ...(corrects ? this.#pick(this.#rows) : fresh), time, weight, amount: 4 * this.#random() };
    });
    await this.#write((node, idempotencyKey) => node.ingest(request(rows, { idempotencyKey })));
    for (const row of rows) {
      for (const entity of [row.card, row.shop]) this.#surviving.set(`${entity} ${row.id}`, { ...row, entity });
    }
  }

  async #retract() {
    const { id } = this.#pick(this.#rows);
    await this.#command({ kind: "retract", id });
    for (const [key, event] of this.#surviving) if (event.id === id) this.#surviving.delete(key);
    this.tally.retractions++;
  }

  async #erase(entity = this.#pick(ENTITIES)) {
    await this.#command({ kind: "delete", entity });
    for (const [key, event] of this.#surviving) if (event.entity === entity) this.#surviving.delete(key);
    this.tally.erasures++;
  }

  async #compact() {
    const entity = this.#pick(ENTITIES);
    await this.#erase(entity);
    if (!(await this.#risk((node) => node.compact(), 200))) return;
    expect(filesWith(this.#machine.disk, entity)).toEqual([]);
    this.tally.compactions++;
  }

  async #changeModel() {
    const key = this.#pick(Object.keys(this.#variant) as (keyof Variant)[]);
    const variant = this.#random() < 0.5 ? this.#anyVariant() : { ...this.#variant, [key]: this.#anyVariant()[key] };
    const model = served(modelOf(variant));
    const isAnswered = await this.#risk((node) => node.setModel(model), 40);
    const current = await this.#node.readModel();
    if (isAnswered || JSON.stringify(current) === JSON.stringify(model)) this.#variant = variant;
    expect(current.document).toEqual(modelOf(this.#variant));
    this.tally.changes++;
  }

  async #judge() {
    const node = this.#node;
    // Runs the timers that are due.
    await node.ingest(request([]));
    const nowMs = node.nowMs();
    const { halfLifeMs, weight, atLeast, withinMs, hasCauses } = this.#variant;
    const scores = { varied: { halfLifeMs, weight }, steady: { halfLifeMs: 5 * HOUR } };
    const flags = { high: { score: "varied", atLeast }, busy: { withinMs, count: 2 } };
    const all = [...this.#surviving.values()];
    const eventsOf = (entity: string) => all.filter((event) => event.entity === entity);
    const log = (await allTransitions(node)).map(({ transition }) => transition);
    const states = await node.query("entities", { entities: ENTITIES });

    for (const [index, entity] of ENTITIES.entries()) {
      const own = eventsOf(entity);
      for (const [name, score] of Object.entries(scores)) {
        expectNear(states[index]?.scores[name] ?? 0, naiveScore(score, own, nowMs), `${name} of ${entity}`);
      }
      for (const [name, condition] of Object.entries(flags)) {
        const holds = naiveHolds(condition, scores, own, nowMs);
        const last = log.findLast((each) => each.entity === entity && each.name === name);
        const found = [states[index]?.flags[name].raised ?? false, last?.kind === "raised"];
        expect(found, `${name} of ${entity}, and its last transition`).toEqual([holds, holds]);
      }
    }

    const steadyOf = (entity: string) => naiveScore(scores.steady, eventsOf(entity), nowMs);
    const { top } = await node.query("top", { score: "steady" });
    const ranked = ENTITIES.map(steadyOf)
      .filter((score) => score > 0)
      .sort((a, b) => b - a);
    expect(top).toHaveLength(ranked.length);
    for (const [place, { entity }] of top.entries()) expectNear(steadyOf(entity), ranked[place], `place ${place}`);

    const entity = this.#pick(ENTITIES);
    const contributors = await allContributors(node, entity, "steady");
    expect(contributors.map(({ id }) => id).sort()).toEqual(
      eventsOf(entity)
        .map(({ id }) => id)
        .sort(),
    );
    expectNear(sumOf(contributors), steadyOf(entity), `contributors of ${entity}`);

    if (!hasCauses) return;
    const { causes } = await askWhy((name, args) => node.query(name, args), { outcome: "outage", k: 10_000 });
    expect(causes.map((cause) => `${cause.entity} ${Date.parse(cause.time)} ${cause.factors.weight}`).sort()).toEqual(
      all.map((event) => `${event.entity} ${event.time} ${event.weight}`).sort(),
    );
  }
}

function expectNear(found: number, expected: number, what: string) {
  expect(Math.abs(found - expected), `${what}: ${found}, not ${expected}`).toBeLessThanOrEqual(1e-9 * (1 + expected));
}
