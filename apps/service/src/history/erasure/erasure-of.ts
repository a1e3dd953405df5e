import { Erasure, type Model } from "@ebbline/engine/shard";
import type { ErasureOrder } from "../entries.ts";

export function erasureOf({ tokens, formerInputs }: ErasureOrder, model: Model): Erasure {
  const byEntity = new Map(tokens);
  return new Erasure(byEntity.keys(), model, { formerInputs, tokens: byEntity });
}
