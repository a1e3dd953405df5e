import { z } from "zod";
import { CauseKernel } from "./kernels.ts";
import { Count, EntityId, Time } from "./values.ts";
import { Verdict } from "./why.ts";

export const FeedbackRequest = z.strictObject({
  outcome: z.string().describe("The outcome's type."),
  entity: EntityId.describe("The outcome's entity."),
  at: Time.describe("The outcome's time."),
  ref: z.string().describe("The cause."),
  verdict: z.enum([...Verdict.options, "withdraw"]).describe("`withdraw` takes back an earlier verdict."),
});
export type FeedbackRequest = z.infer<typeof FeedbackRequest>;

export const LinksQuery = z.strictObject({
  outcome: z.string().optional().describe("Only this outcome's."),
  entity: z.string().optional().describe("This entity's own links, for outcomes with `learn: entity`."),
});
export type LinksQuery = z.infer<typeof LinksQuery>;

export const Link = z.object({
  outcome: z.string(),
  feature: z.string(),
  strength: z.number(),
  interval: z.tuple([z.number(), z.number()]).describe("95%."),
  exposures: Count.describe("The events with this feature that the fit saw."),
  lagMs: z.number().optional().describe("The typical lag."),
  significant: z.boolean().describe("Whether the fit found it stronger than chance."),
  via: z.string().optional().describe("It acts only through this other feature, and scores nothing itself."),
  confoundedWith: z.array(z.string()).optional().describe("Features that history cannot tell apart from this one."),
  onlyWith: z.string().optional().describe("It acts only together with this other feature."),
  confirmed: Count,
  rejected: Count,
});
export type Link = z.infer<typeof Link>;

export const LinksAnswer = z
  .object({
    links: z.array(Link).describe("By outcome, then the strongest first."),
    outcomes: z.array(
      z.object({
        outcome: z.string(),
        prior: z.number(),
        kernels: z.array(CauseKernel),
        backgroundPerMs: z.number().optional(),
      }),
    ),
    notes: z.array(z.string()),
  })
  .meta({ id: "Links" });
export type LinksAnswer = z.infer<typeof LinksAnswer>;

export const LearnRequest = z.strictObject({});
export type LearnRequest = z.infer<typeof LearnRequest>;
