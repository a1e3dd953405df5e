import { BatchMapper, type Model, type OpenSource, remapBatch } from "@ebbline/engine/shard";
import { tableOfSource } from "../decode/read-rows.ts";
import type { Pacer } from "../shards/pacer.ts";

/** Opens stored rows, and lets reads through between the pieces of a large batch. */
export function pacedOpen(pacer: Pacer): OpenSource {
  return async (source) => {
    if (pacer.isDue) await pacer.pause();
    return tableOfSource(source);
  };
}

/** Gives the batch that a stored one's rows make under a model. */
export type Remap = (batch: Uint8Array) => Promise<Uint8Array>;

export function remapFor(model: Model, pacer: Pacer): Remap {
  const open = pacedOpen(pacer);
  let mapper: BatchMapper | undefined;
  return (batch) => {
    mapper ??= new BatchMapper(model);
    return remapBatch(batch, mapper, open);
  };
}
