import { randomUUID } from "node:crypto";
import { type Difference, findsSameEvents, flagChangesOf, mapsAlike, needsRebuild } from "@ebbline/engine/shard";
import { encodeEntry, headOf } from "../../ingest/entry.ts";
import type { ModelChange, ServedModel } from "../../service.ts";
import { ServiceError } from "../../service-error.ts";
import type { HistoryContext } from "../context.ts";
import type { ModelEntry } from "../entries.ts";
import type { Successors } from "./successors.ts";

/** Writes wait for the last stretch of the journal. It is this short, unless they keep outrunning the rebuild. */
const LAST_STRETCH_BYTES = 4 << 20;
const MOST_PASSES = 8;

export interface ChangeRequest {
  model: ServedModel;
  dryRun: boolean;
  /** Takes what has been erased out of the journal. */
  compact(): Promise<unknown>;
}

/**
 * Builds the state under another model beside the one that serves, and switches to it with one journal record. Run it
 * `exclusively`. Until that record is durable nothing has changed, and once it is, recovery makes the same switch.
 */
export async function changeModel(
  context: HistoryContext,
  successors: Successors,
  request: ChangeRequest,
): Promise<ModelChange> {
  const { annals, follower } = context;
  const entry = await plan(context, request.model);
  // An erasure names an entity, and the rows that it covers could come back under another name.
  const renames = !findsSameEvents(annals.epoch.model.checked, request.model.checked);
  if (renames && annals.erased.size > 0) await request.compact();
  try {
    let passes = 0;
    while ((await successors.prepare(entry, follower.sequence)) > LAST_STRETCH_BYTES && ++passes < MOST_PASSES);
    const differences = await context.pauseWrites(async () => {
      if (renames && annals.erased.size > 0) throw erasedMeanwhile();
      await successors.prepare(entry, follower.sequence);
      return request.dryRun ? preview(context, successors) : commit(context, successors, entry);
    });
    if (!request.dryRun) await saveState(context);
    return { applied: !request.dryRun, flags: flagChangesOf(differences) };
  } finally {
    await successors.drop();
  }
}

/** Throws an `InputError` if the change needs history that is gone. */
async function plan(context: HistoryContext, model: ServedModel): Promise<ModelEntry> {
  const { model: served, mappedFrom } = context.annals.epoch;
  const nowMs = context.clock.nowMs();
  const keptFromMs = await keptFrom(context, nowMs);
  const entry: ModelEntry = { kind: "model", id: randomUUID(), model, keptFromMs };
  if (!needsRebuild(served.checked, model.checked, keptFromMs === 0 ? Infinity : nowMs - keptFromMs)) return entry;
  return { ...entry, rebuild: { mappedFrom: mapsAlike(served.checked, model.checked) ? mappedFrom : null } };
}

/** Since when the history is whole, or 0 if no event has ever left it. */
async function keptFrom({ annals, storage: { journal } }: HistoryContext, nowMs: number): Promise<number> {
  const horizonMs = annals.horizonMs(nowMs);
  const keptFromMs = Math.min(horizonMs, nowMs);
  if (horizonMs === 0 || annals.epoch.keptFromMs > 0 || journal.firstSequence > 1) return keptFromMs;
  for await (const records of journal.read(1, journal.lastSequence)) {
    const first = records.find(({ payload }) => headOf(payload).command.kind === "events");
    if (first) return first.atMs < horizonMs ? keptFromMs : 0;
  }
  return 0;
}

async function preview({ sequencer, follower }: HistoryContext, successors: Successors): Promise<Difference[]> {
  await sequencer.tick();
  return successors.preview(follower.sequence);
}

async function commit(context: HistoryContext, successors: Successors, entry: ModelEntry): Promise<Difference[]> {
  const { sequencer, follower, clock } = context;
  const keptFromMs = entry.rebuild ? entry.keptFromMs : await keptFrom(context, clock.nowMs());
  // The tick that goes before it runs the former model's timers, so that its own transitions are only what differs.
  await sequencer.write(encodeEntry({ command: { ...entry, keptFromMs } }), true);
  return successors.differences(follower.sequence);
}

/** Spares the next start the rebuild. The change is durable without it. */
async function saveState({ upkeep, log }: HistoryContext): Promise<void> {
  await upkeep.snapshot().catch((err) => log.error({ err }, "Could not save a snapshot. Nothing is lost."));
}

function erasedMeanwhile(): ServiceError {
  const message = "An entity was erased while a change to input was being built. The old model goes on. Try again.";
  return new ServiceError("unavailable", message, { retryAfterMs: 1_000 });
}
