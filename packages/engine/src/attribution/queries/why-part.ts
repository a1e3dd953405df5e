import type { Factors, Plan, Scoring, Window } from "@ebbline/segment-index";
import { InputError } from "../../errors.ts";
import { pageSize } from "../../queries/paging.ts";
import type { Cause, CauseKernel, WhyArgs } from "../answers.ts";
import type { Attribution } from "../attribution.ts";
import type { OutcomeLinks } from "../links/outcome-links.ts";
import { refOf } from "../ref.ts";
import { type EventPart, eventPart } from "./attribution-query.ts";
import { RateSum } from "./rate-sum.ts";

export const MOST_PLANNED_SEGMENTS = 500;

export interface ScopedWhyArgs extends WhyArgs {
  /** Whose events can be causes, or null for everyone's, as `causeScopes` found. A `related` scope needs it. */
  among?: readonly string[] | null;
}

export interface CausePart extends EventPart, Pick<Cause, "features" | "score" | "links" | "verdict"> {
  factors: Factors;
  /** How fast it brings the outcome, in units of the background rate. */
  rate?: number;
}

/** One shard's share of an answer. */
export interface WhyPart {
  causes: CausePart[];
  /** The sum of `rate` over every cause in the window, as `RateSum` writes it. */
  rateSum?: string;
  /** With `explain`. There is a plan for each search: entities with links of their own are searched apart. */
  plans?: Plan[];
  kernels?: CauseKernel[];
}

/** Searches one shard for the causes of one outcome. */
export function whyPart(attribution: Attribution, args: ScopedWhyArgs, nowMs: number): WhyPart {
  const { causes: index } = attribution;
  const { outcome, atMs = nowMs, feature, explain } = args;
  const k = pageSize(args);
  if (!Number.isFinite(atMs)) throw new InputError("bad_time", `${atMs} is not a time. Give milliseconds since 1970.`);
  const links = attribution.links.of(outcome);
  const subject = subjectOf(args);
  const windows = windowsOf(attribution, links, args, atMs, attribution.horizonMs(nowMs));

  // The background is one entity's, so shares mean nothing when many entities' separate outcomes are mixed.
  const isOneOutcome = subject !== undefined || links.definition.scope === "all";
  const backgroundPerMs = isOneOutcome && args.shares !== false ? links.backgroundPerMs : undefined;
  const rateOf = backgroundPerMs
    ? (event: number, score: number): number => score / links.areaMs(index.store.type(event)) / backgroundPerMs
    : undefined;

  const describe = (event: number, score: number, scoring: Scoring): CausePart => {
    const part = eventPart(attribution, index, event);
    const features = index.store.features(event);
    return Object.assign(part, {
      features,
      score,
      factors: index.factors(event, scoring, atMs),
      links: explain ? features.map((name) => ({ feature: name, strength: scoring.strength(name) })) : undefined,
      rate: rateOf?.(event, score),
      verdict: subject === undefined ? undefined : attribution.links.verdict(outcome, subject, atMs, refOf(part)),
    });
  };

  const causes: CausePart[] = [];
  const plans: Plan[] = [];
  const rates = new RateSum();
  const detail = explain === "segments" ? MOST_PLANNED_SEGMENTS : 0;
  for (const window of windows) {
    const { found, plan } = index.search({ ...window, k, feature, detail });
    for (const { event, score } of found) causes.push(describe(event, score, window.scoring));
    plans.push(plan);
    if (rateOf) index.scoreAll(window, (event, score) => rates.add(rateOf(event, score)));
  }
  return { causes, rateSum: rateOf && rates.toString(), ...(explain && { plans, kernels: links.kernels }) };
}

/** The entity that the outcome happened to, if the question names just one. */
function subjectOf({ entities }: WhyArgs): string | undefined {
  return entities?.every((entity) => entity === entities[0]) ? entities[0] : undefined;
}

/** The events to search, parted by the links that score them. */
function windowsOf(
  attribution: Attribution,
  links: OutcomeLinks,
  args: ScopedWhyArgs,
  atMs: number,
  notBeforeMs: number,
): Window[] {
  const { store } = attribution.causes;
  const among = scopeOf(links, args);
  const subject = subjectOf(args);
  const named = args.entities && new Set(args.entities);
  const isTheOutcome = (event: number): boolean =>
    store.timeMs(event) === atMs &&
    store.type(event) === args.outcome &&
    (named?.has(attribution.idOf(store.entity(event))) ?? true);
  const windowFor = (learner: string | undefined, entities: number[] | undefined, skip = isTheOutcome): Window => {
    return { scoring: links.scoring(learner, args.context), atMs, entities, notBeforeMs, skip };
  };
  const members = among ? attribution.membersOf(among) : undefined;
  if (subject !== undefined || links.definition.scope !== "entity") return [windowFor(subject, members)];

  // Here an event can only explain its own entity's outcome, so it is scored by that entity's links.
  const alone = new Set(attribution.membersOf(among?.filter((id) => links.learnsAlone(id)) ?? links.learners()));
  return [
    windowFor(
      undefined,
      members?.filter((member) => !alone.has(member)),
      (event) => alone.has(store.entity(event)) || isTheOutcome(event),
    ),
    ...[...alone].map((member) => windowFor(attribution.idOf(member), [member])),
  ];
}

function scopeOf({ definition }: OutcomeLinks, { entities, among }: ScopedWhyArgs): readonly string[] | null {
  if (among !== undefined) return among;
  if (!entities || definition.scope === "all") return null;
  if (definition.scope === "entity") return entities;
  throw new Error("Related entities may be on other shards. Ask through askWhy, which finds them first.");
}
