import { headOf } from "../../ingest/entry.ts";
import type { LiveHost } from "../../shards/live-host.ts";
import type { Pool, Remote } from "../../shards/pool.ts";
import type { Journal, LogRecord } from "../../storage/storage.ts";
import type { ModelEntry } from "../entries.ts";
import { rebuild } from "./rebuild.ts";

/** Readies one worker for a record that changes the model. That is quick if it was prepared, and else a whole rebuild. */
export async function prepareHost(
  host: Remote<LiveHost>,
  journal: Journal,
  pool: Pool,
  record: LogRecord,
): Promise<void> {
  const entry = headOf(record.payload).command as ModelEntry;
  await rebuild({ entry, journal, pool, workers: [{ call: (use) => use(host) }] }, record.sequence - 1);
}
