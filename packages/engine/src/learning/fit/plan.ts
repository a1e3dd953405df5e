import { compareText } from "../../compare-text.ts";
import { InputError } from "../../errors.ts";
import type { KernelDefinition, Model, OutcomeDefinition } from "../../model/model.ts";
import { Layout } from "../layout.ts";
import { type Census, CLOCK_UNITS_MS, type OutcomePlan, type Plan } from "../protocol.ts";
import { echoRanges, lagEdges } from "./lag-bins.ts";
import { FEWEST_EVENTS } from "./settings.ts";
import { sumOf } from "./sum.ts";

/** The most numbers that a shard is asked to send in a round: about 400 types that can all cause each other. */
const MOST_NUMBERS = 10_000_000;
/** Whole minutes or hours come by chance in few gaps, so this is clear of chance and leaves room for exceptions. */
const MOST_GAPS = 0.6;

/** The whole history's events of one type. */
export interface TypeCount {
  outcomes: number;
  causes: number;
  maxWeight: number;
  features: Map<string, number>;
}

/** By type, in order of name. */
export function countTypes(censuses: Census[]): Map<string, TypeCount> {
  const counts = new Map<string, TypeCount>();
  for (const { type, outcomes, causes, maxWeight, features } of censuses.flatMap((census) => census.types)) {
    const count = counts.get(type) ?? { outcomes: 0, causes: 0, maxWeight: 0, features: new Map() };
    count.outcomes += outcomes;
    count.causes += causes;
    count.maxWeight = Math.max(count.maxWeight, maxWeight);
    for (const [feature, events] of features) count.features.set(feature, (count.features.get(feature) ?? 0) + events);
    counts.set(type, count);
  }
  return new Map([...counts].sort(([type], [other]) => compareText(type, other)));
}

export function definitionOf({ outcomes }: Model, type: string): OutcomeDefinition | undefined {
  return outcomes.find(({ name }) => name === type) ?? outcomes.find(({ name }) => name === "*");
}

export function kernelOf({ causes }: OutcomeDefinition, cause: string): KernelDefinition | undefined {
  return (causes.find(({ type }) => type === cause) ?? causes.find(({ type }) => type === "*"))?.kernel;
}

/** The events with each feature, among the types that can cause an outcome. */
export function featureCounts(definition: OutcomeDefinition, types: Map<string, TypeCount>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [type, { features }] of types) {
    if (!kernelOf(definition, type)) continue;
    for (const [feature, events] of features) counts.set(feature, (counts.get(feature) ?? 0) + events);
  }
  return counts;
}

/** Lays out a regression for each outcome that has enough history. */
export function planFit(model: Model, censuses: Census[], types: Map<string, TypeCount>): Plan {
  const unitMs = clockUnitMs(censuses);
  const outcomes: OutcomePlan[] = [];
  let numbers = 0;
  for (const [type, { outcomes: count }] of types) {
    const definition = definitionOf(model, type);
    const planned = definition && count >= FEWEST_EVENTS && planOutcome(type, definition, types, unitMs);
    if (!planned) continue;
    const { links, bins, cells } = new Layout(planned);
    numbers += links * (2 * bins + 2 * planned.causes.length) + cells;
    if (numbers > MOST_NUMBERS) throw tooMany(planned);
    outcomes.push(planned);
  }
  const spans = censuses.flatMap(({ span }) => span ?? []);
  return {
    outcomes,
    fromMs: Math.min(...spans),
    toMs: Math.max(...spans) + unitMs,
    unitMs,
    reachMs: outcomes.flatMap(({ causes }) => causes).reduce((most, { withinMs }) => Math.max(most, withinMs), 1),
    entities: sumOf(censuses.map(({ entities }) => entities)),
  };
}

function planOutcome(
  outcome: string,
  definition: OutcomeDefinition,
  types: Map<string, TypeCount>,
  unitMs: number,
): OutcomePlan | undefined {
  const common = new Set<string>();
  for (const [feature, events] of featureCounts(definition, types)) if (events >= FEWEST_EVENTS) common.add(feature);
  // A rule with a `where` depends on a query's context, which history does not hold.
  const rules = definition.rules.filter(({ where }) => where === undefined);
  const mostMultiplied = rules.reduce((product, { multiply }) => product * Math.max(1, multiply), 1);
  // With `related`, one event can be an exposure of many entities.
  const reuses =
    typeof definition.scope === "object" ? sumOf([...types.values()].map((of) => of.causes + of.outcomes)) : 1;
  const causes = [...types].flatMap(([type, { causes, maxWeight, features }]) => {
    const kernel = kernelOf(definition, type);
    if (!kernel || ![...features.keys()].some((feature) => common.has(feature))) return [];
    const { withinMs } = kernel;
    const weightBound = causes * reuses * maxWeight * mostMultiplied;
    return { type, withinMs, edgesMs: lagEdges(withinMs, unitMs), weightBound };
  });
  if (causes.length === 0) return undefined;

  const own = causes.find(({ type }) => type === outcome);
  const hasOwnLink = own !== undefined && types.get(outcome)?.features.get(outcome) === types.get(outcome)?.outcomes;
  const longest = causes.reduce((one, other) => (other.withinMs > one.withinMs ? other : one));
  return {
    outcome,
    count: types.get(outcome)?.outcomes ?? 0,
    scope: definition.scope,
    rules,
    features: [...common].sort(compareText),
    causes,
    echoes: echoRanges((hasOwnLink ? own : longest).edgesMs, hasOwnLink),
  };
}

function clockUnitMs(censuses: Census[]): number {
  const whole = CLOCK_UNITS_MS.map((_, unit) => sumOf(censuses.map(({ wholeGaps }) => wholeGaps[unit])));
  const gaps = whole[whole.length - 1];
  return CLOCK_UNITS_MS.find((_, unit) => whole[unit] > MOST_GAPS * gaps) ?? 1000;
}

function tooMany({ outcome, features, causes }: OutcomePlan): InputError {
  return new InputError(
    "too_large",
    `There are too many links to learn at once: ${JSON.stringify(outcome)} alone has ${features.length} features ` +
      `on ${causes.length} types of cause. Name the outcomes and causes that matter, or use fewer features.`,
    { outcome },
  );
}
