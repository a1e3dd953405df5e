import { SLOT_COUNT, type SlotRange } from "@ebbline/engine/shard";
import { Successors, type SuccessorsContext } from "../history/model-change/successors.ts";
import { type MemoryContext, MemoryLimit } from "../ingest/memory-limit.ts";
import type { WriteQueue } from "../ingest/write-queue.ts";
import type { ShardContext } from "../shards/live-shard.ts";
import { ShardSet } from "../shards/shard-set.ts";

/** A machine's part in the service. In a cluster, its shards and its memory limit also speak for the other machines. */
export interface Share {
  slots: SlotRange;
  /** Whether it is the one that takes snapshots and drops what has expired. */
  keepsStorage: boolean;
  shards(context: ShardContext, ranges: SlotRange[], sequence: number): ShardSet;
  memory(context: MemoryContext): MemoryLimit;
  successors(context: SuccessorsContext): Successors;
  /** Runs `work` with every earlier write applied here, and no later one decoded on any machine until it ends. */
  pauseWrites<Result>(queue: WriteQueue, work: () => Promise<Result>): Promise<Result>;
}

export const WHOLE: Share = {
  slots: { from: 0, to: SLOT_COUNT },
  keepsStorage: true,
  shards: (context, ranges, sequence) => new ShardSet(context, ranges, sequence),
  memory: (context) => new MemoryLimit(context),
  successors: (context) => new Successors(context),
  pauseWrites: (queue, work) => queue.pause(work),
};

export function workerRanges({ from, to }: SlotRange, workers: number): SlotRange[] {
  const edge = (worker: number): number => from + Math.floor((worker * (to - from)) / workers);
  return Array.from({ length: workers }, (_, worker) => ({ from: edge(worker), to: edge(worker + 1) }));
}
