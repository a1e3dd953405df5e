import { InputError } from "../errors.ts";
import { isWithin } from "../table/names.ts";
import type { BatchMapper } from "./batch-mapper.ts";
import { concatBatches } from "./concat-batches.ts";
import { readBatch } from "./read-batch.ts";
import type { BatchSource, OpenSource } from "./sources.ts";

/**
 * The batch that a stored batch's rows make under another model. Throws an `InputError` if the rows were not kept, if
 * the model reads a field that was dropped from them, or if it finds more of them bad than were skipped at the time.
 */
export async function remapBatch(
  bytes: Uint8Array,
  mapper: BatchMapper,
  open: OpenSource,
  options: { keepSource?: boolean } = {},
): Promise<Uint8Array> {
  const { sources, length } = readBatch(bytes);
  if (sources.length === 0 && length > 0) {
    throw new InputError("history_discarded", "The model needs the rows of earlier events, and they were not kept.");
  }
  const parts: Uint8Array[] = [];
  for (const source of sources) {
    checkNotDropped(mapper.fields, source);
    const { reading, badCount = 0 } = source;
    const { batch, bad } = mapper.map(await open(source), { ...reading, ...options, skipBadRows: badCount > 0 });
    if (bad.count > badCount) throw bad.errors[0];
    parts.push(batch);
  }
  return concatBatches(parts);
}

function checkNotDropped(fields: readonly string[], { dropped = [] }: BatchSource): void {
  const field = dropped.find((name) => fields.some((read) => isWithin(read, name)));
  if (field === undefined) return;
  const message = `The model reads ${JSON.stringify(field)}, which input.drop kept out of the stored rows.`;
  throw new InputError("history_discarded", message, { field });
}
