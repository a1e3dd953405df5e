import { completed, readBatch, Trail, type TrailArgs } from "@ebbline/engine/shard";
import type { Replay } from "./replay.ts";

/** An entity's surviving events in the files, for `contributorsOf` and `curveOf`. Null if there is no such entity. */
export async function trailOf(replay: Replay, args: TrailArgs): Promise<Trail | null> {
  const standing = await replay.query("standing", args);
  if (!standing) return null;
  const trail = new Trail(replay.model, args, standing);
  for (const [sequence, batch] of replay.batches.entries()) trail.addBatch(readBatch(batch), sequence);
  return completed(trail.settle());
}
