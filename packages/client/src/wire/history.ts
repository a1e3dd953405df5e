import { z } from "zod";
import { Fields, Instant, Next, paging, Time } from "./values.ts";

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

export const ContributorPage = z.object({ events: z.array(Contributor).describe("The largest first."), next: Next });
export type ContributorPage = z.infer<typeof ContributorPage>;

export const CurveQuery = z.strictObject({
  score: Score,
  from: Time.optional().describe("Left out, the entity's first stored event."),
  to: Time.optional().describe("Left out, now."),
  ...paging,
});
export type CurveQuery = z.infer<typeof CurveQuery>;

/** Between two points the score only decays, so these and the rate give the whole curve. */
export const Curve = z.object({
  ratePerMs: z.number(),
  points: z.array(
    z.object({
      time: Instant,
      score: z.number().describe("Just after this instant's events."),
      weight: z.number().describe("What this instant's events added."),
    }),
  ),
  next: Next,
});
export type Curve = z.infer<typeof Curve>;

export const Compacted = z.object({ reclaimedBytes: z.number() });
export type Compacted = z.infer<typeof Compacted>;
