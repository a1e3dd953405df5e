import { textOf } from "../../expressions/values.ts";
import { Dictionary, valueOfCode } from "../dictionary.ts";
import { type Draft, keepEvents } from "../draft.ts";
import { LABEL, NO_LABEL } from "../layout.ts";
import { StoredBatch } from "../read-batch.ts";
import type { BatchSource, OpenSource } from "../sources.ts";
import { writeBatch } from "../write-batch.ts";
import { eraseFromSource } from "./erase-from-source.ts";
import type { Erasure } from "./erasure.ts";
import type { Mentions } from "./mentions.ts";

/**
 * A batch without the events of the erased entities, and without their ids in its source rows or in the features,
 * attributes and shown fields of other events. Those keep their times, weights, types and event ids. Returns `bytes`
 * itself if there was nothing to erase.
 */
export async function eraseFromBatch(bytes: Uint8Array, erasure: Erasure, open: OpenSource): Promise<Uint8Array> {
  const batch = new StoredBatch(bytes);
  const whole = batch.toDraft(0, 0);
  const erased = whole.rows.filter((event) => erasure.covers(whole, event));
  const sources = await erasedSources(batch, whole, erased, erasure, open);
  const isUntouched =
    erased.length === 0 &&
    sources.every((source, index) => source === batch.sources[index]) &&
    !isInDictionary(batch, erasure.anywhere);
  if (isUntouched) return bytes;

  // Without source rows, the time is all that tells which events came from one row.
  const rowKeys = sources.length > 0 && whole.sourceRows ? whole.sourceRows : batch.times;
  const erasedKeys = new Set(Array.from(erased, (event) => rowKeys[event]));
  const kept = keepEvents(whole, (event) => !erasure.covers(whole, event));
  const dictionary = rewriteLabels(kept, batch, (row) =>
    erasedKeys.has(rowKeys[row]) ? erasure.inOwnRows : erasure.anywhere,
  );
  return writeBatch({ drafts: [kept], arrival: "byDraft", dictionary, shownFields: batch.shownFields, sources });
}

function isInDictionary({ entries }: StoredBatch, mentions: Mentions): boolean {
  return (
    !mentions.isEmpty && entries.starts.some((_start, entry) => mentions.areIn(textOf(valueOfCode(entries, entry + 1))))
  );
}

/** Points the draft's labels into a new dictionary, which holds only what they use and no erased id. */
function rewriteLabels(draft: Draft, { entries }: StoredBatch, mentionsOf: (row: number) => Mentions): Dictionary {
  const dictionary = new Dictionary();
  const newCodes = new Map<Mentions | undefined, Uint32Array>();
  const { values: codes, width } = draft.labels;
  for (const row of draft.rows) {
    for (let position = 0; position < width; position++) {
      const code = codes[row * width + position];
      if (code === NO_LABEL) continue;
      const mentions = position === LABEL.type ? undefined : mentionsOf(row);
      const known = newCodes.get(mentions) ?? new Uint32Array(entries.starts.length + 1);
      newCodes.set(mentions, known);
      if (known[code] === NO_LABEL) {
        const value = valueOfCode(entries, code);
        known[code] = dictionary.add(mentions ? mentions.replaceIn(value) : value);
      }
      codes[row * width + position] = known[code];
    }
  }
  return dictionary;
}

async function erasedSources(
  batch: StoredBatch,
  { sourceRows = new Uint32Array() }: Draft,
  erased: Uint32Array,
  erasure: Erasure,
  open: OpenSource,
): Promise<BatchSource[]> {
  const keptCounts = new Uint32Array(batch.sources.reduce((count, { rowCount }) => count + rowCount, 0));
  for (const row of sourceRows) keptCounts[row]++;
  for (const event of erased) keptCounts[sourceRows[event]]--;
  const sources: BatchSource[] = [];
  let firstRow = 0;
  for (const source of batch.sources) {
    const rows = Array.from(erased, (event) => sourceRows[event] - firstRow);
    const madeErased = new Set(rows.filter((row) => row >= 0 && row < source.rowCount));
    const use = { madeErased, keptCounts: keptCounts.subarray(firstRow) };
    sources.push(eraseFromSource(source, await open(source), erasure, use));
    firstRow += source.rowCount;
  }
  return sources;
}
