import { seededRandom } from "@ebbline/testkit/random";
import { BatchMapper } from "../batch/batch-mapper.ts";
import { slotRange } from "../batch/hash.ts";
import { Shard } from "../commands/shard.ts";
import { DAY, T0 } from "../engine.fixture.ts";
import { completed } from "../generators.ts";
import { parseModel } from "../model/parse-model.ts";
import { tableOfRows } from "../table/object-table.ts";
import { learnSync } from "./learn.ts";
import { learnStep } from "./learn-step.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Real shards, with nothing but JSON between them and the fit. */
export class Shards {
  steps = 0;
  #sequence = 0;

  constructor(source, rows, count = 1) {
    this.model = parseModel({ storage: { keep: "3650d" }, ...source });
    this.shards = Array.from({ length: count }, (_, at) => new Shard(this.model, { slots: slotRange(at, count) }));
    this.add(rows);
  }

  add(rows) {
    const atMs = rows.reduce((latest, { time }) => Math.max(latest, time), Math.max(T0, this.shards[0].clockMs));
    const { batch } = new BatchMapper(this.model).map(tableOfRows(rows), { nowMs: atMs });
    this.#sequence++;
    for (const shard of this.shards) completed(shard.apply({ kind: "events", batch, atMs }, this.#sequence));
  }

  ask = (args) => {
    this.steps++;
    return this.shards.map((shard) => throughJson(learnStep.partial(shard, throughJson(args), shard.clockMs)));
  };

  learn(options) {
    return learnSync(this.model, this.ask, options);
  }
}

export const learnFrom = (source, rows, count) => new Shards(source, rows, count).learn();

/** The significant links between different things, as "feature>outcome". */
export const edgesOf = ({ links }) =>
  links
    .filter(({ significant, feature, outcome }) => significant && feature !== outcome)
    .map(({ feature, outcome }) => `${feature}>${outcome}`)
    .sort();

export const linkOf = ({ links }, feature, outcome) =>
  links.find((link) => link.feature === feature && (outcome === undefined || link.outcome === outcome));

/** Writes a seeded history. Times are milliseconds after T0. */
export class Story {
  rows = [];

  constructor(seed = 1) {
    this.random = seededRandom(seed);
  }

  chance(probability) {
    return this.random() < probability;
  }

  between(low, high) {
    return low + (high - low) * this.random();
  }

  /** Moments at random over some days. */
  moments(count, days) {
    return Array.from({ length: count }, () => this.between(0, days * DAY));
  }

  add(entity, type, afterMs, features = [], rest = {}) {
    this.rows.push({ entity, type, time: T0 + Math.round(afterMs / 1000) * 1000, features, ...rest });
  }
}
