import { z } from "zod";
import { Count, Fields, Instant, K, MAX_K } from "./values.ts";

export const Transition = z
  .object({
    id: z.string().describe("Derived from the content: the same after a restart and on every delivery."),
    time: Instant,
    entity: z.string(),
    kind: z.enum(["raised", "cleared", "fired"]),
    name: z.string().describe("The flag or desire."),
    scores: z.record(z.string(), z.number()),
    fields: Fields.optional().describe("The `show` fields of the event that brought it."),
    value: z.number().optional().describe("For a firing: the desire's value."),
    threshold: z.number().optional().describe("For a firing: the threshold that it met."),
    bumps: z
      .array(z.object({ time: Instant, weight: z.number(), type: z.string(), fields: Fields.optional() }))
      .optional()
      .describe("For a firing: the bumps since the one before."),
  })
  .meta({ id: "Transition" });
export type Transition = z.infer<typeof Transition>;

export const TransitionQuery = z.strictObject({
  after: z.string().optional().describe("A cursor. With neither this nor `last`, from the oldest that is kept."),
  last: Count.max(MAX_K).optional().describe("With no cursor, start this many before the end: 0 is from now on."),
  k: K.optional(),
});
export type TransitionQuery = z.infer<typeof TransitionQuery>;

export const TransitionPage = z.object({
  transitions: z.array(Transition).describe("Empty once the reader has caught up."),
  next: z.string().describe("Pass as `after` to go on."),
});
export type TransitionPage = z.infer<typeof TransitionPage>;
