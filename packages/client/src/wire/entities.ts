import { z } from "zod";
import { Count, EntityId, Fields, Instant, MAX_K, Next, paging, Time } from "./values.ts";

export const FlagState = z.object({
  raised: z.boolean(),
  since: Instant.nullable().describe("When it raised."),
  until: Instant.nullable().describe("The last instant that it holds if nothing more happens. Null for ever."),
  conditions: z.array(z.object({ condition: z.string(), holds: z.boolean() })),
});
export type FlagState = z.infer<typeof FlagState>;

export const DesireState = z.object({
  value: z.number(),
  next: Instant.nullable().describe("When it fires if nothing more happens."),
  unanswered: Count,
});
export type DesireState = z.infer<typeof DesireState>;

export const EntityState = z
  .object({
    entity: z.string(),
    scores: z.record(z.string(), z.number()),
    flags: z.record(z.string(), FlagState),
    desires: z.record(z.string(), DesireState),
    attrs: Fields,
  })
  .meta({ id: "EntityState" });
export type EntityState = z.infer<typeof EntityState>;

export const EntityQuery = z.strictObject({ at: Time.optional().describe("A time to come, for a forecast.") });
export type EntityQuery = z.infer<typeof EntityQuery>;

export const LookupRequest = EntityQuery.extend({ entities: z.array(EntityId).max(MAX_K) });
export type LookupRequest = z.infer<typeof LookupRequest>;

export const Lookup = z.object({
  entities: z.array(EntityState.nullable()).describe("In the order asked. Null for one that is unknown."),
});
export type Lookup = z.infer<typeof Lookup>;

export const SearchQuery = z.strictObject({
  text: z.string().optional().describe("Only ids that contain this."),
  ...paging,
});
export type SearchQuery = z.infer<typeof SearchQuery>;

export const EntityPage = z.object({ entities: z.array(z.string()), next: Next });
export type EntityPage = z.infer<typeof EntityPage>;

export const AttrsRequest = z.strictObject({
  attrs: Fields.describe("A null value unsets."),
  for: z.string().optional().describe("A duration such as `2h`, after which the earlier values return."),
});
export type AttrsRequest = z.infer<typeof AttrsRequest>;

export const ResetRequest = z.strictObject({
  name: z.string().optional().describe("The score or desire to zero. Left out, all of them."),
  score: z.string().optional().describe("In place of `name`."),
  desire: z.string().optional().describe("In place of `name`."),
});
export type ResetRequest = z.infer<typeof ResetRequest>;
