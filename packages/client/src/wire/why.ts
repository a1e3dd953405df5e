import { z } from "zod";
import { CauseKernel } from "./kernels.ts";
import { Count, EntityId, Fields, Instant, K, MAX_K, Next, paging, Time } from "./values.ts";

export const WhyRequest = z.strictObject({
  outcome: z.string().describe("The outcome's event type."),
  at: Time.optional().describe("When it happened. Left out, now."),
  entities: z.array(EntityId).max(MAX_K).optional().describe("Who it happened to. Left out, everyone."),
  k: K.optional(),
  feature: z.string().optional().describe("Only events with this feature."),
  context: Fields.optional().describe("The fields that the `where` of a rule reads."),
  explain: z
    .literal([true, false, "segments"])
    .optional()
    .describe("Adds `links`, `plan`, `kernels` and `notes`. `segments` also lists the plan segment by segment."),
  shares: z.boolean().optional().describe("False leaves out `share` and `unexplained`, which read the whole window."),
});
export type WhyRequest = z.infer<typeof WhyRequest>;

export const Verdict = z.enum(["confirm", "reject"]);
export type Verdict = z.infer<typeof Verdict>;

export const Cause = z.object({
  ref: z.string().describe("Names this event in feedback."),
  entity: z.string(),
  type: z.string(),
  time: Instant,
  features: z.array(z.string()),
  score: z.number().describe("The product of the factors."),
  factors: z.object({ weight: z.number(), kernel: z.number(), link: z.number(), rule: z.number() }),
  fields: Fields.optional(),
  links: z.array(z.object({ feature: z.string(), strength: z.number() })).optional(),
  share: z.number().optional().describe("Its part of the outcome's likelihood, once a background rate is known."),
  verdict: Verdict.optional().describe("The feedback already given."),
});
export type Cause = z.infer<typeof Cause>;

export const PlanCounts = z.object({
  segments: Count,
  scanned: Count,
  pruned: Count,
  eventsScored: Count,
  stoppingBound: z.number().nullable().describe("The highest bound among the pruned segments."),
});
export type PlanCounts = z.infer<typeof PlanCounts>;

export const PlannedSegment = z.object({
  shard: Count,
  from: Instant,
  to: Instant,
  events: Count,
  bound: z.number(),
  scanned: z.boolean(),
});
export type PlannedSegment = z.infer<typeof PlannedSegment>;

export const WhyPlan = PlanCounts.extend({ shards: z.array(PlanCounts), detail: z.array(PlannedSegment).optional() });
export type WhyPlan = z.infer<typeof WhyPlan>;

export const WhyAnswer = z.object({
  causes: z.array(Cause),
  unexplained: z.number().optional().describe("The background's part of the likelihood."),
  plan: WhyPlan.optional(),
  kernels: z.array(CauseKernel).optional(),
  notes: z.array(z.string()).optional(),
});
export type WhyAnswer = z.infer<typeof WhyAnswer>;

export const OutcomeQuery = z.strictObject({
  outcome: z.string().optional().describe("Only this type."),
  entity: z.string().optional().describe("Only this entity's."),
  oldestFirst: z.boolean().optional(),
  ...paging,
});
export type OutcomeQuery = z.infer<typeof OutcomeQuery>;

export const Outcome = z.object({ entity: z.string(), type: z.string(), time: Instant, fields: Fields.optional() });
export type Outcome = z.infer<typeof Outcome>;

export const OutcomePage = z.object({ outcomes: z.array(Outcome), next: Next });
export type OutcomePage = z.infer<typeof OutcomePage>;

export const OutcomeTypes = z.object({ types: z.array(z.object({ type: z.string(), count: Count })) });
export type OutcomeTypes = z.infer<typeof OutcomeTypes>;
