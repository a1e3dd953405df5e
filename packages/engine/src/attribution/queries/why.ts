import { mostTelling, type Plan } from "@ebbline/segment-index";
import { instantOf } from "../../queries/instant.ts";
import { pageSize } from "../../queries/paging.ts";
import type { Cause, PlanCounts, WhyAnswer, WhyArgs, WhyPlan } from "../answers.ts";
import { compareKeys, refOf } from "../ref.ts";
import { type AttributionQuery, fieldsOf, routedTo } from "./attribution-query.ts";
import { RateSum } from "./rate-sum.ts";
import { type CausePart, MOST_PLANNED_SEGMENTS, type ScopedWhyArgs, type WhyPart, whyPart } from "./why-part.ts";

type Scope = string[] | null;

/** For each question, whose events can be causes: a list of entities, or null for everyone's. */
export const causeScopes: AttributionQuery<{ questions: Pick<WhyArgs, "outcome" | "entities">[] }, Scope[], Scope[]> = {
  entities: ({ questions }) => routedTo(questions.flatMap((question) => question.entities ?? [])),
  partial: ({ attribution }, { questions }, nowMs) =>
    questions.map(({ outcome, entities }) => {
      const { scope } = attribution.links.of(outcome).definition;
      if (!entities || scope === "all") return null;
      return scope === "entity" ? [] : entities.flatMap((id) => attribution.relatedTo(id, scope.related, nowMs));
    }),
  merge: (partials, { questions }) =>
    questions.map(({ entities = [] }, at) => {
      return partials[0][at] && [...new Set([...entities, ...partials.flatMap((related) => related[at] ?? [])])];
    }),
};

/** The causes of one outcome. */
export const why: AttributionQuery<ScopedWhyArgs, WhyPart, WhyAnswer> = {
  entities: ({ among }) => routedTo(among),
  partial: ({ attribution }, args, nowMs) => whyPart(attribution, args, nowMs),
  merge: mergeWhy,
};

/** The causes of many outcomes, in one round trip. */
export const whyEach: AttributionQuery<{ questions: ScopedWhyArgs[] }, WhyPart[], WhyAnswer[]> = {
  partial: ({ attribution }, { questions }, nowMs) => questions.map((args) => whyPart(attribution, args, nowMs)),
  merge: (partials, { questions }) =>
    questions.map((args, at) =>
      mergeWhy(
        partials.map((parts) => parts[at]),
        args,
      ),
    ),
};

function mergeWhy(parts: WhyPart[], args: WhyArgs): WhyAnswer {
  const rateSums = parts.flatMap((part) => part.rateSum ?? []);
  const totalRate = 1 + RateSum.total(rateSums);
  const causes = parts
    .flatMap((part) => part.causes)
    .sort((a, b) => b.score - a.score || compareKeys(a, b, -1))
    .slice(0, pageSize(args));
  const answer: WhyAnswer = { causes: causes.map((cause) => presentCause(cause, totalRate)) };
  if (rateSums.length > 0) answer.unexplained = 1 / totalRate;
  if (args.explain) {
    answer.plan = mergePlans(
      parts.map((part) => part.plans ?? []),
      args.explain === "segments",
    );
    answer.kernels = parts[0].kernels?.map((kernel) => structuredClone(kernel));
  }
  return answer;
}

function presentCause(part: CausePart, totalRate: number): Cause {
  const { entity, type, features, score, factors } = part;
  const time = instantOf(part.timeMs);
  const cause: Cause = { ref: refOf(part), entity, type, time, features, score, factors, ...fieldsOf(part) };
  if (part.links) cause.links = part.links;
  if (part.rate !== undefined) cause.share = Math.min(1, part.rate / totalRate);
  if (part.verdict) cause.verdict = part.verdict;
  return cause;
}

function mergePlans(byShard: Plan[][], withDetail: boolean): WhyPlan {
  const shards = byShard.map(sumPlans);
  const plan: WhyPlan = { ...sumPlans(shards), shards };
  if (!withDetail) return plan;
  const segments = byShard.flatMap((plans, shard) =>
    plans.flatMap(({ detail = [] }) => detail.map((segment) => ({ ...segment, shard }))),
  );
  plan.detail = mostTelling(segments, MOST_PLANNED_SEGMENTS).map(({ shard, fromMs, toMs, ...rest }) => ({
    shard,
    from: instantOf(fromMs),
    to: instantOf(toMs),
    ...rest,
  }));
  return plan;
}

function sumPlans(plans: PlanCounts[]): PlanCounts {
  const sum: PlanCounts = { segments: 0, scanned: 0, pruned: 0, eventsScored: 0, stoppingBound: null };
  for (const plan of plans) {
    for (const count of ["segments", "scanned", "pruned", "eventsScored"] as const) sum[count] += plan[count];
    if (plan.stoppingBound !== null) sum.stoppingBound = Math.max(sum.stoppingBound ?? 0, plan.stoppingBound);
  }
  return sum;
}
