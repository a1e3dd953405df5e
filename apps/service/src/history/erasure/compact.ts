import { MAX_PAGE } from "@ebbline/engine/shard";
import { encodeEntry } from "../../ingest/entry.ts";
import { parcelOf } from "../../shards/parcel.ts";
import { partOf } from "../../shards/pool.ts";
import type { LogRecord } from "../../storage/storage.ts";
import type { HistoryContext } from "../context.ts";
import type { EraserOrder } from "./log-eraser.ts";
import type { VisibleTransitions } from "./visible-transitions.ts";

/**
 * Takes what has been erased out of the logs and the snapshot. Run it `exclusively`. Resolves with how many entities
 * that was. It can be cut off anywhere: each step leaves the answers as they were, and the erasures stay listed, to be
 * done again, until the last.
 */
export async function compact(context: HistoryContext, transitions: VisibleTransitions): Promise<number> {
  const { sequencer, upkeep, annals } = context;
  const count = annals.erased.size;
  if (count > 0) {
    const order = await scrub(context);
    // Recovery must not start from before the records that are about to change.
    await upkeep.snapshot();
    await rewriteLogs(context, order, transitions);
    await sequencer.write(encodeEntry({ command: { kind: "compacted", through: order.through } }));
  }
  // The snapshot before lists the erased ids, even if a crash has left nothing else to do.
  await upkeep.snapshot();
  return count;
}

/** Settles what this compaction erases, and has the shards forget where other entities spell those ids. */
function scrub(context: HistoryContext): Promise<EraserOrder> {
  const { annals, shards, sequencer, follower } = context;
  return context.pauseWrites(async () => {
    const { model, mappedFrom, formerInputs } = annals.epoch;
    const erased = [...annals.erased];
    const tokens = erased.map(([entity, { token }]): [string, string] => [entity, token]);
    const erasedAt = erased.map(([entity, { sequences }]): [string, number[]] => [entity, [...sequences]]);
    const gone: typeof tokens = [];
    for (let from = 0; from < tokens.length; from += MAX_PAGE) {
      const part = tokens.slice(from, from + MAX_PAGE);
      const states = await shards.query("entities", { entities: part.map(([entity]) => entity) });
      gone.push(...part.filter((_, at) => states[at] === null));
    }
    await sequencer.write(encodeEntry({ command: { kind: "scrub", tokens: gone, formerInputs } }));
    return { model: model.checked, mappedFrom, formerInputs, tokens, erasedAt, through: follower.sequence };
  });
}

async function rewriteLogs(context: HistoryContext, order: EraserOrder, visible: VisibleTransitions): Promise<void> {
  const { storage, pool, ending } = context;
  const orAsTheyWere = (records: LogRecord[], payloads: (Uint8Array | null)[]): Uint8Array[] => {
    ending.throwIfAborted();
    return records.map(({ payload }, at) => payloads[at] ?? payload);
  };
  // The transitions go first: once its record is blank, a journal with no snapshot no longer tells of an erasure.
  await pool.reserve(async (thread) => {
    const worker = partOf(thread, "history");
    await worker.beginErasure(order);
    await storage.transitions.rewrite(async (records) => {
      const { payloads, farewells } = await worker.eraseFromTransitions(await parcelOf(records));
      if (farewells.length > 0) await visible.keep(farewells);
      return orAsTheyWere(records, payloads);
    });
    await worker.beginErasure(order);
    await storage.journal.rewrite(async (records) =>
      orAsTheyWere(records, await worker.eraseFromJournal(await parcelOf(records))),
    );
  });
}
