import { BatchMapper } from "../batch/batch-mapper.ts";
import { SLOT_COUNT, slotOfEntity, slotRange } from "../batch/hash.ts";
import { Shard } from "../commands/shard.ts";
import { T0 } from "../engine.fixture.ts";
import { completed } from "../generators.ts";
import { parseModel } from "../model/parse-model.ts";
import { queryNamed } from "../queries/registry.ts";
import { tableOfRows } from "../table/object-table.ts";
import { askFeedbackSync, askWhySync } from "./ask.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Several shards on this thread, fed and asked as a host would. Only JSON passes to and from them. */
export class Shards {
  readonly shards: Shard[];
  nowMs = T0;
  #sequence = 0;
  readonly #source;
  readonly #mapper: BatchMapper;

  constructor(source, count = 2) {
    const model = parseModel(source);
    this.#source = source;
    this.#mapper = new BatchMapper(model);
    this.shards = Array.from({ length: count }, (_, at) => new Shard(model, { slots: slotRange(at, count) }));
  }

  apply(change) {
    this.#sequence++;
    for (const shard of this.shards) completed(shard.apply({ ...change, atMs: this.nowMs }, this.#sequence));
  }

  add(...rows) {
    this.apply({ kind: "events", batch: this.#mapper.map(tableOfRows(rows), { nowMs: this.nowMs }).batch });
    return this;
  }

  query = (name, args) => {
    const query = queryNamed(name);
    const slots = query.entities?.(args)?.map(slotOfEntity);
    const asked = this.shards.filter((shard) => slots?.some((slot) => owns(shard, slot)) ?? true);
    return query.merge(
      asked.map((shard) => throughJson(query.partial(shard, throughJson(args), this.nowMs))),
      args,
    );
  };

  why(args) {
    return askWhySync(this.query, args);
  }

  feedback(args) {
    this.apply(askFeedbackSync(this.query, args));
  }

  /** The shared state, then each slot. */
  snapshots(): Uint8Array[] {
    const slots = Array.from({ length: SLOT_COUNT }, (_, slot) =>
      this.shards.find((shard) => owns(shard, slot)).snapshotSlot(slot),
    );
    return [this.shards[0].snapshotShared(), ...slots];
  }

  restartedOn(count: number): Shards {
    const restarted = new Shards(this.#source, count);
    const [shared, ...slots] = this.snapshots();
    for (const shard of restarted.shards) {
      shard.restoreShared(shared);
      for (const bytes of slots.slice(shard.slots.from, shard.slots.to)) shard.restoreSlot(bytes);
    }
    restarted.nowMs = this.nowMs;
    restarted.#sequence = this.#sequence;
    return restarted;
  }
}

const owns = (shard: Shard, slot: number) => slot >= shard.slots.from && slot < shard.slots.to;

/** Meals cause bloating for a day, whatever the lag. */
export const diaryModel = (outcome = {}, rest = {}) => ({
  outcomes: { bloating: { causes: { meal: { kernel: "uniform", within: "24h" } }, ...outcome } },
  ...rest,
});

export const meal = (entity: string, agoMs: number, features: string[], rest = {}) => ({
  entity,
  type: "meal",
  time: T0 - agoMs,
  features,
  ...rest,
});
