import {
  type Applied,
  type Difference,
  eraseFromState,
  type Model,
  queries,
  queryNamed,
  readBatch,
  Shard,
  type SlotRange,
  Transitions,
} from "@ebbline/engine/shard";
import { transfer } from "comlink";
import type { ErasureOrder, ModelEntry } from "../history/entries.ts";
import { erasureOf } from "../history/erasure/erasure-of.ts";
import { Successor } from "../history/model-change/successor.ts";
import { BodyDecoder, type BodyJob, type DecodedBody } from "../ingest/body-decoder.ts";
import { commandOf } from "../ingest/entry.ts";
import type { QueryArgs, QueryName } from "../service.ts";
import type { LogRecord } from "../storage/storage.ts";
import { tooLargeToCopy } from "./large-bytes.ts";
import { Pacer } from "./pacer.ts";
import { recordsOf, type SharedGroup } from "./shared-group.ts";
import { failure, isFailure, type Settled } from "./turn-batch.ts";

export interface HostOptions {
  model: Model;
  seed: number;
  slots: SlotRange;
  /** The longest that work runs before reads get a turn. */
  sliceMs: number;
}

export interface ShardStatus {
  nextDueMs: number;
  bytes: number;
  entities: number;
  /** Rows that entities have left, which new ones take at no cost. */
  vacantRows: number;
}

export interface GroupResult {
  /** By sequence. Commands that brought and found nothing are left out. */
  applied: [sequence: number, applied: Applied][];
  status: ShardStatus;
}

export interface Question {
  name: QueryName;
  args: QueryArgs<QueryName>;
  /** One time for every shard, so that their scores can be compared. */
  nowMs: number;
}

/** A worker's side of the service: one shard. Whatever changes or copies it runs in the order called; reads cut in. */
export class LiveHost {
  #shard!: Shard;
  /** The one that answers. After a change of model it is the former, until every worker is told to switch at once. */
  #shown!: Shard;
  #successor?: Successor;
  #differences: Difference[] = [];
  #seed = 0;
  #decoder!: BodyDecoder;
  #pacer!: Pacer;
  /** Once a step has failed the state cannot be trusted, and this stays rejected. */
  #steps: Promise<unknown> = Promise.resolve();

  open({ model, seed, slots, sliceMs }: HostOptions): void {
    this.#seed = seed;
    this.#pacer = new Pacer(sliceMs);
    this.#take(new Shard(model, { seed, slots }));
    this.promote();
  }

  /** Before restoring a snapshot, whose model may be a later one than the journal began with. */
  reopen(model: Model): void {
    this.#take(new Shard(model, { seed: this.#seed, slots: this.#shard.slots }));
    this.promote();
  }

  model(): Model {
    return this.#shard.model;
  }

  async decode(jobs: BodyJob[]): Promise<Settled<DecodedBody>[]> {
    const settled: Settled<DecodedBody>[] = [];
    this.#pacer.begin();
    for (const job of jobs) {
      if (settled.length > 0 && this.#pacer.isDue) await this.#pacer.pause();
      settled.push(await this.#decoder.decode(job).catch(failure));
    }
    return transfer(settled, tooLargeToCopy(settled.map((each) => (isFailure(each) ? undefined : each.payload))));
  }

  answer(questions: Question[]): Settled<unknown>[] {
    return questions.map(({ name, args, nowMs }) => {
      try {
        return queryNamed(name).partial(this.#shown, args, Math.max(nowMs, this.#shard.clockMs));
      } catch (error) {
        return failure(error);
      }
    });
  }

  /** Each entity's state as JSON, or null. Text crosses threads far faster than objects, and is sent on as it is. */
  entitiesAsJson(entities: string[], nowMs: number): (string | null)[] {
    const args = { entities };
    const partial = queries.entities.partial(this.#shown, args, Math.max(nowMs, this.#shard.clockMs));
    return queries.entities.merge([partial], args).map((state) => state && JSON.stringify(state));
  }

  apply(group: SharedGroup): Promise<GroupResult> {
    return this.#step(async () => {
      const applied = await this.#applyAll(recordsOf(group));
      return transfer({ applied, status: this.status() }, tooLargeToCopy(applied.map(([, each]) => each.transitions)));
    });
  }

  /** Applies records whose results are known already. */
  catchUp(records: LogRecord[]): Promise<void> {
    return this.#step(() => this.#applyAll(records).then(() => this.promote()));
  }

  /** Returns the last record that the successor for this entry has been through. */
  beginSuccessor(entry: ModelEntry): number {
    if (this.#successor?.entry.id !== entry.id) {
      this.#successor = new Successor(entry, { seed: this.#seed, slots: this.#shard.slots }, this.#pacer);
    }
    return this.#successor.through;
  }

  /**
   * Resolves with the memory that the successor takes. This and the next resolve with undefined if there is no
   * successor, as in a worker that has been replaced.
   */
  async rehearse(group: SharedGroup): Promise<number | undefined> {
    await this.#successor?.rehearse(recordsOf(group));
    return this.#successor?.shard.bytesUsed();
  }

  previewSuccessor(): Promise<Difference[] | undefined> {
    return this.#step(async () => (await this.#successor?.succeed(this.#shard, this.#shard.sequence))?.differences);
  }

  dropSuccessor(): void {
    this.#successor = undefined;
  }

  /** Of the last change of model. */
  differences(): Difference[] {
    return this.#differences;
  }

  promote(): void {
    this.#shown = this.#shard;
  }

  status(): ShardStatus {
    const shard = this.#shard;
    const entities = shard.entityCount();
    const rows = shard.population.slots.reduce((total, slot) => total + slot.rows.count, 0);
    return { nextDueMs: shard.nextDueMs(), bytes: shard.bytesUsed(), entities, vacantRows: rows - entities };
  }

  /** How many entities a batch would add to this shard. It stops counting once past `most`. */
  async countUnknown(bytes: Uint8Array, most: number): Promise<number> {
    const { population, slots } = this.#shard;
    const batch = readBatch(bytes);
    const unknown = new Set<string>();
    const end = batch.slotStart(slots.to);
    for (let event = batch.slotStart(slots.from); event < end && unknown.size <= most; event++) {
      const entity = batch.entity(event);
      if (population.find(entity) < 0) unknown.add(entity);
      if (this.#pacer.isDue) await this.#pacer.pause();
    }
    return unknown.size;
  }

  copyShared(): Promise<Uint8Array> {
    return this.#step(async () => this.#shard.snapshotShared());
  }

  /** Consecutive slots: at least one, and more until they come to `bytes`. */
  copySlots(from: number, bytes: number): Promise<Uint8Array[]> {
    return this.#step(async () => {
      const copies: Uint8Array[] = [];
      for (let slot = from, copied = 0; slot < this.#shard.slots.to && copied < bytes; slot++) {
        const copy = this.#shard.snapshotSlot(slot);
        copies.push(copy);
        copied += copy.length;
        if (this.#pacer.isDue) await this.#pacer.pause();
      }
      return transfer(copies, tooLargeToCopy(copies));
    });
  }

  restoreShared(bytes: Uint8Array): void {
    this.#shard.restoreShared(bytes);
  }

  restoreSlot(bytes: Uint8Array): void {
    this.#shard.restoreSlot(bytes);
  }

  async #applyAll(records: Iterable<LogRecord>): Promise<GroupResult["applied"]> {
    const results: GroupResult["applied"] = [];
    for (const record of records) {
      const command = commandOf(record);
      const isShards = command.kind !== "model" && command.kind !== "scrub" && command.kind !== "compacted";
      const work = this.#shard.apply(isShards ? command : { kind: "tick", atMs: record.atMs }, record.sequence);
      let step = work.next();
      for (; !step.done; step = work.next()) if (this.#pacer.isDue) await this.#pacer.pause();
      const applied = step.value;
      if (command.kind === "model") await this.#changeModel(command, record.sequence, applied);
      else if (command.kind === "scrub") await this.#scrub(command);
      if (applied.transitions || applied.duplicates > 0 || applied.found > 0) results.push([record.sequence, applied]);
      if (this.#pacer.isDue) await this.#pacer.pause();
    }
    return results;
  }

  async #changeModel({ id }: ModelEntry, sequence: number, applied: Applied): Promise<void> {
    const successor = this.#successor;
    if (successor?.entry.id !== id) throw new Error(`Record ${sequence} changes the model, and nothing was prepared.`);
    const { transitions, differences } = await successor.succeed(this.#shard, sequence);
    if (transitions) applied.transitions = Transitions.merge([applied.transitions ?? [], transitions].flat());
    this.#differences = differences;
    this.#take(successor.shard);
    this.dropSuccessor();
  }

  async #scrub(order: ErasureOrder): Promise<void> {
    await this.#pacer.run(eraseFromState(this.#shard, erasureOf(order, this.#shard.model)));
  }

  #take(shard: Shard): void {
    this.#shard = shard;
    this.#decoder = new BodyDecoder(shard.model);
  }

  #step<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#steps.then(() => {
      this.#pacer.begin();
      return work();
    });
    this.#steps = result;
    return result;
  }
}
