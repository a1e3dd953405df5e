import { z } from "zod";
import { EntityState } from "./entities.ts";
import { Count } from "./values.ts";

/** A row that the model's `input` turns into events. By default: `entity`, `time`, `type`, `weight`, `features`. */
export type Row = object;

export const IngestQuery = z.strictObject({
  source: z.string().optional().describe("Matched against the model's `input.source`."),
  return: z.literal("entities").optional().describe("Also return the entities that the events touched."),
  silent: z.boolean().optional().describe("Keep the transitions that these events bring from webhooks."),
});
export type IngestQuery = z.infer<typeof IngestQuery>;

export const IngestResult = z.object({
  accepted: Count.describe("Events."),
  skipped: Count.describe("Rows that made no event."),
  duplicates: Count.describe("Events that repeated an id and changed nothing."),
  entities: z.array(EntityState).optional(),
});
export type IngestResult = z.infer<typeof IngestResult>;

export const ImportQuery = IngestQuery.omit({ return: true }).extend({
  part: Count.describe("Counts from 0. A part that is stored already changes nothing; one too far ahead is refused."),
  note: z.string().max(256).optional().describe("Stored with the part, such as a digest of all that has been sent."),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

export const ImportProgress = z.object({ nextPart: Count, note: z.string().optional().describe("The last part's.") });
export type ImportProgress = z.infer<typeof ImportProgress>;
