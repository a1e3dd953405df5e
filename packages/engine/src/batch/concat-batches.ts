import { Dictionary } from "./dictionary.ts";
import type { Housing } from "./layout.ts";
import { StoredBatch } from "./read-batch.ts";
import { writeBatch } from "./write-batch.ts";

/** One batch with the events and source rows of `parts`, which arrived in that order and share a model. */
export function concatBatches(parts: Uint8Array[], housing?: Housing): Uint8Array {
  if (parts.length === 1 && housing === undefined) return parts[0];
  const batches = parts.map((part) => new StoredBatch(part));
  const dictionary = new Dictionary();
  let sourceRowCount = 0;
  const drafts = batches.map((batch) => {
    const draft = batch.toDraft(dictionary.size, sourceRowCount);
    dictionary.addEntries(batch.entries);
    for (const { rowCount } of batch.sources) sourceRowCount += rowCount;
    return draft;
  });
  const sources = batches.flatMap((batch) => batch.sources);
  const shownFields = batches.find((batch) => batch.shownFields)?.shownFields;
  return writeBatch({ drafts, arrival: "byDraft", dictionary, shownFields, sources }, housing);
}
