import { z } from "zod";
import { Count, Fields, Instant, K, Next, paging, Time } from "./values.ts";

const Score = z.string().optional().describe("Left out, the model's first.");

export const ContributorQuery = z.strictObject({ score: Score, ...paging });
export type ContributorQuery = z.infer<typeof ContributorQuery>;

export const Contributor = z.object({
  time: Instant,
  type: z.string(),
  id: z.string().optional().describe("If the model has `input.id`."),
  weight: z.number(),
  contribution: z.number().describe("What is left of `weight` in the score now."),
  fields: Fields,
});
export type Contributor = z.infer<typeof Contributor>;

export const ContributorPage = z.object({
  at: Instant.describe("Every page is as of the first one's instant."),
  score: z.number().describe("The contributions of every page and `unlisted` add up to it."),
  unlisted: z.number().describe("What comes from events older than the history that is kept."),
  events: z.array(Contributor).describe("The largest first."),
  next: Next,
});
export type ContributorPage = z.infer<typeof ContributorPage>;

export const CurveQuery = z.strictObject({
  score: Score,
  from: Time.optional().describe("Left out, the entity's first stored event."),
  to: Time.optional().describe("Left out, now."),
  k: K.optional().describe("About the most points, 500 if left out. Past that, neighbouring events share a point."),
});
export type CurveQuery = z.infer<typeof CurveQuery>;

/** Between two points, and from `now` on, the score only decays, so these and the rate give the whole curve. */
export const Curve = z.object({
  ratePerMs: z.number(),
  points: z.array(
    z.object({
      time: Instant,
      score: z.number().describe("Just after this instant."),
      events: Count.describe("The events since the point before."),
      weight: z.number().describe("The sum of their weights."),
      type: z.string().optional().describe("If they are all of one type."),
      reset: z.boolean().optional(),
    }),
  ),
  now: z.object({ time: Instant, score: z.number() }),
  thresholds: z.array(
    z.object({
      flag: z.string(),
      atLeast: z.number(),
      clearBelow: z.number().optional(),
      until: Instant.nullable().describe("When the score falls through it if nothing more happens. Null if it has."),
    }),
  ),
});
export type Curve = z.infer<typeof Curve>;

export const Compacted = z.object({
  erased: Count.describe("The entities that were taken out of the files."),
  reclaimedBytes: Count,
});
export type Compacted = z.infer<typeof Compacted>;
