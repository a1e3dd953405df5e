import { z } from "zod";
import { Count, Instant } from "./values.ts";

const ratePerMs = z.number().describe("The lambda of `exp(-lambda * elapsed)`.");

export const ScoreOutline = z.object({ name: z.string(), ratePerMs, groupBy: z.string().optional() });
export type ScoreOutline = z.infer<typeof ScoreOutline>;

export const DesireOutline = z.object({ name: z.string(), ratePerMs, threshold: z.tuple([z.number(), z.number()]) });
export type DesireOutline = z.infer<typeof DesireOutline>;

/** What there is to ask about, for a page or a program that does not want to read a model. */
export const Outline = z.object({
  now: Instant.describe("The service's clock."),
  entities: Count.describe("How many are in memory."),
  scores: z.array(ScoreOutline),
  flags: z.array(z.object({ name: z.string() })),
  desires: z.array(DesireOutline),
  outcomes: z.array(z.object({ name: z.string(), learn: z.enum(["global", "entity"]) })),
  snoozes: z
    .array(z.object({ attr: z.string(), holdsBack: z.array(z.string()) }))
    .describe("The attributes that, while true, keep these flags from raising and these desires from firing."),
});
export type Outline = z.infer<typeof Outline>;
