import { InputError } from "@ebbline/engine/shard";
import { batchOf, encodeEntry, headOf } from "../../ingest/entry.ts";
import type { LogRecord } from "../../storage/storage.ts";
import type { ModelEntry } from "../entries.ts";
import type { Remap } from "../stored-rows.ts";

/** Whether a rebuild reads this record, and finds it mapped under another model. */
export function isStale({ rebuild, keptFromMs }: ModelEntry, { sequence, atMs }: LogRecord): boolean {
  return sequence < (rebuild?.mappedFrom ?? Infinity) && atMs >= keptFromMs;
}

/** Each record's payload as the entry's model maps it, or null if it is not read or will do as it is. */
export async function remapRecords(
  entry: ModelEntry,
  records: LogRecord[],
  remap: Remap,
): Promise<(Uint8Array | null)[]> {
  const payloads: (Uint8Array | null)[] = [];
  for (const record of records) {
    const needsMapping = isStale(entry, record) && headOf(record.payload).command.kind === "events";
    payloads.push(needsMapping ? await remapped(record, remap) : null);
  }
  return payloads;
}

async function remapped({ payload, atMs }: LogRecord, remap: Remap): Promise<Uint8Array> {
  try {
    return encodeEntry({ command: { kind: "events" } }, await remap(batchOf(payload)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const arrived = new Date(atMs).toISOString();
    const code = error.code === "history_discarded" ? error.code : "bad_stored_row";
    const message = `The model cannot read the events that were sent at ${arrived}. ${error.message}`;
    throw new InputError(code, message, { ...error.details, arrived });
  }
}
