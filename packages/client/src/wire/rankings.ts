import { z } from "zod";
import { Count, Instant, Next, paging, Time } from "./values.ts";

export const TopQuery = z.strictObject({
  score: z.string().optional().describe("Left out, the model's first."),
  at: Time.optional().describe("A time to come, for a forecast."),
  group: z.string().optional().describe("Only entities with this value of the score's `groupBy`."),
  over: z.string().optional().describe("A slower score: rank by this score's rate over that one's."),
  min: z.number().optional().describe("Only entities whose score is this or more."),
  ...paging,
});
export type TopQuery = z.infer<typeof TopQuery>;

export const TopPage = z.object({
  top: z.array(z.object({ entity: z.string(), score: z.number(), trend: z.number().optional() })),
  next: Next,
});
export type TopPage = z.infer<typeof TopPage>;

export const GroupQuery = z.strictObject({ score: z.string().describe("A score with `groupBy`."), ...paging });
export type GroupQuery = z.infer<typeof GroupQuery>;

export const GroupPage = z.object({ groups: z.array(z.object({ group: z.string(), entities: Count })), next: Next });
export type GroupPage = z.infer<typeof GroupPage>;

export const FlagQuery = z.strictObject(paging);
export type FlagQuery = z.infer<typeof FlagQuery>;

export const FlagPage = z.object({
  count: Count,
  entities: z.array(z.object({ entity: z.string(), since: Instant, until: Instant.nullable() })),
  next: Next,
});
export type FlagPage = z.infer<typeof FlagPage>;
