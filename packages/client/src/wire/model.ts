import { z } from "zod";
import { Count, Fields } from "./values.ts";

/** A model as its author wrote it. */
export const ModelDocument = Fields.describe("A model, as a model file holds it.");
export type ModelDocument = z.infer<typeof ModelDocument>;

export const ModelText = z.object({ text: z.string().describe("YAML. As its author wrote it, if it came as YAML.") });
export type ModelText = z.infer<typeof ModelText>;

export const ModelChangeQuery = z.strictObject({
  dryRun: z.boolean().optional().describe("Only say which flags would change."),
});
export type ModelChangeQuery = z.infer<typeof ModelChangeQuery>;

const Affected = z.object({ count: Count, entities: z.array(z.string()).describe("The first few.") });

export const ModelChange = z.object({
  applied: z.boolean(),
  flags: z.record(z.string(), z.object({ raised: Affected, cleared: Affected })),
});
export type ModelChange = z.infer<typeof ModelChange>;
