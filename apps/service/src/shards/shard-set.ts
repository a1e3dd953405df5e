import { queryNamed, SLOT_COUNT, type SlotRange, slotOfEntity } from "@ebbline/engine/shard";
import type { BodyJob, DecodedBody } from "../ingest/body-decoder.ts";
import { slotPart } from "../lifecycle/checkpoint.ts";
import type { QueryAnswer, QueryArgs, QueryName } from "../service.ts";
import type { SnapshotDraft, SnapshotPart } from "../storage/storage.ts";
import type { GroupResult, Question, ShardStatus } from "./live-host.ts";
import { LiveShard, type ShardContext } from "./live-shard.ts";
import type { SharedGroup } from "./shared-group.ts";

/** Below this, a body joins the call that a worker is getting anyway, which costs less than waking another. */
const SHARED_CALL_BYTES = 16 << 10;

/** All of a node's shards, in order of slot. */
export class ShardSet {
  readonly all: LiveShard[];
  readonly #owners = new Array<LiveShard>(SLOT_COUNT);
  readonly #clock: ShardContext["clock"];
  #decoder = 0;

  constructor(context: ShardContext, ranges: SlotRange[], sequence: number) {
    this.#clock = context.clock;
    this.all = ranges.map((slots) => new LiveShard(context, slots, sequence));
    for (const shard of this.all) this.#owners.fill(shard, shard.slots.from, shard.slots.to);
  }

  get isReady(): boolean {
    return this.all.every((shard) => shard.isReady);
  }

  /** As of the last group that each has applied. */
  get status(): ShardStatus {
    const total = { nextDueMs: Infinity, bytes: 0, entities: 0, vacantRows: 0 };
    for (const { status } of this.all) {
      total.nextDueMs = Math.min(total.nextDueMs, status.nextDueMs);
      total.bytes += status.bytes;
      total.entities += status.entities;
      total.vacantRows += status.vacantRows;
    }
    return total;
  }

  async ready(): Promise<void> {
    await Promise.all(this.all.map((shard) => shard.ready()));
  }

  apply(group: SharedGroup): Promise<Pick<GroupResult, "applied">[]> {
    return Promise.all(this.all.map((shard) => shard.apply(group)));
  }

  async query<Name extends QueryName>(name: Name, args: QueryArgs<Name>): Promise<QueryAnswer<Name>> {
    return queryNamed(name).merge(await this.partials({ name, args, nowMs: this.#clock.nowMs() }), args);
  }

  /** From each shard that the question concerns, in order of slot. */
  partials(question: Question): Promise<unknown[]> {
    const shards = this.#ownersOf(queryNamed(question.name).entities?.(question.args));
    return Promise.all(shards.map((shard) => shard.ask(question)));
  }

  /**
   * Puts every slot in a draft, each with at least the commands up to `from`. Resolves with the last command that a
   * slot held by another machine may have.
   */
  async copySlots(draft: Pick<SnapshotDraft, "put">, stepBytes: number, from: number): Promise<number> {
    const copies = await Promise.allSettled(
      this.all.map(async (shard) => {
        for (let slot = shard.slots.from; slot < shard.slots.to; ) {
          const step = await shard.call((host) => host.copySlots(slot, stepBytes));
          await draft.put(...step.map((copy): SnapshotPart => [slotPart(slot++), copy]));
        }
      }),
    );
    for (const copy of copies) if (copy.status === "rejected") throw copy.reason;
    return from;
  }

  entityAsJson(entity: string): Promise<string | null> {
    return this.#owners[slotOfEntity(entity)].entityAsJson(entity);
  }

  /** Any worker can decode. They take turns, and one that is behind or away misses its turn. */
  decode(job: BodyJob): Promise<DecodedBody> {
    const loadOf = (shard: LiveShard): number => (shard.isReady ? shard.decodingBytes : Infinity);
    const load = loadOf(this.all[this.#decoder]);
    if (load === 0 || load + job.body.length > SHARED_CALL_BYTES) {
      const turns = this.all.map((_, turn) => (this.#decoder + 1 + turn) % this.all.length);
      this.#decoder = turns.reduce((best, next) => (loadOf(this.all[next]) < loadOf(this.all[best]) ? next : best));
    }
    return this.all[this.#decoder].decode(job);
  }

  stop(reason: Error): void {
    for (const shard of this.all) shard.stop(reason);
  }

  #ownersOf(entities: readonly string[] | undefined): LiveShard[] {
    if (entities === undefined || entities.length === 0) return this.all;
    const owners = new Set(entities.map((entity) => this.#owners[slotOfEntity(entity)]));
    return this.all.filter((shard) => owners.has(shard));
  }
}
