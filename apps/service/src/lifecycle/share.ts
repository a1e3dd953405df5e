import { SLOT_COUNT, type SlotRange } from "@ebbline/engine/shard";
import { Successors, type SuccessorsContext } from "../history/model-change/successors.ts";
import { type MemoryContext, MemoryLimit } from "../ingest/memory-limit.ts";
import type { WriteQueue } from "../ingest/write-queue.ts";
import type { ShardContext } from "../shards/live-shard.ts";
import { ShardSet } from "../shards/shard-set.ts";

/** Runs `work` with every earlier write applied here, and no later one decoded on any machine until it ends. */
export type PauseWrites = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** A machine's part in the service. In a cluster, its shards and its memory limit also speak for the other machines. */
export interface Share {
  slots: SlotRange;
  /** Whether it is the one that takes snapshots and drops what has expired. */
  keepsStorage: boolean;
  shards(context: ShardContext, ranges: SlotRange[], sequence: number): ShardSet;
  memory(context: MemoryContext): MemoryLimit;
  successors(context: SuccessorsContext): Successors;
  pauser(queue: WriteQueue): PauseWrites;
  /** Returns a way to run `handler` on every machine. Each defines it under the same name, and it may run twice. */
  everywhere<Value>(name: string, handler: (value: Value) => void): (value: Value) => Promise<unknown>;
}

export const WHOLE: Share = {
  slots: { from: 0, to: SLOT_COUNT },
  keepsStorage: true,
  shards: (context, ranges, sequence) => new ShardSet(context, ranges, sequence),
  memory: (context) => new MemoryLimit(context),
  successors: (context) => new Successors(context),
  pauser: (queue) => (work) => queue.pause(work),
  everywhere: (_, handler) => async (value) => handler(value),
};

export function workerRanges({ from, to }: SlotRange, workers: number): SlotRange[] {
  const edge = (worker: number): number => from + Math.floor((worker * (to - from)) / workers);
  return Array.from({ length: workers }, (_, worker) => ({ from: edge(worker), to: edge(worker + 1) }));
}
