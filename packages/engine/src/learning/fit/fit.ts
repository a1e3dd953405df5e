import type { FittedLink, FittedOutcome } from "../../attribution/commands.ts";
import { compareText } from "../../compare-text.ts";
import { InputError } from "../../errors.ts";
import type { Model } from "../../model/model.ts";
import { addReplies } from "../exact-sums.ts";
import type { Census, Plan, Timelines } from "../protocol.ts";
import { withChains } from "./chains.ts";
import { findCompanions } from "./companions.ts";
import { Direction } from "./direction.ts";
import { notesOn } from "./notes.ts";
import { countTypes, definitionOf, planFit } from "./plan.ts";
import { Regression } from "./regression.ts";
import { reportOutcome } from "./report.ts";
import { type Asking, round } from "./rounds.ts";
import { measureLinks, ROUNDS_A_MEASURE, ROUNDS_A_SELECTION, type Selection, selectLinks } from "./select.ts";

export interface LearnedLink extends FittedLink {
  outcome: string;
}

export interface Learned {
  /** By outcome; within one, the significant first, and then the strongest. */
  links: LearnedLink[];
  /** The same links, with the kernels, prior and background of each outcome that had enough history. */
  outcomes: FittedOutcome[];
  notes: string[];
}

/** Fits a model's outcomes to the history that the shards hold. `expect` is told the most rounds that are left. */
export function* fit(model: Model, expect: (rounds: number) => void): Asking<Learned> {
  if (model.outcomes.length === 0) {
    throw new InputError("no_outcomes", "The model has no `outcomes`, so there is nothing to learn. Add one.");
  }
  const relatedBy = model.outcomes.flatMap(({ scope }) => (typeof scope === "object" ? scope.related : []));
  const censuses = yield* round("open", { relatedBy });
  const types = countTypes(censuses);
  const plan = planFit(model, censuses, types);
  const outcomes = plan.outcomes.length > 0 ? yield* fitPlan(model, plan, censuses, expect) : [];
  const links = outcomes.flatMap(({ outcome, links }) => links.map((link) => ({ outcome, ...link })));
  return { links, outcomes, notes: notesOn(model, types, outcomes) };
}

function* fitPlan(
  model: Model,
  plan: Plan,
  censuses: Census[],
  expect: (rounds: number) => void,
): Asking<FittedOutcome[]> {
  const direction = new Direction(plan.outcomes);
  const { isOpen } = direction;
  expect((isOpen ? 2 : 1) * ROUNDS_A_SELECTION + ROUNDS_A_MEASURE + 3);
  const borrowed = yield* borrow(plan, censuses);
  const exposures = addReplies(yield* round("prepare", { plan, borrowed }));
  const select = (): Asking<Selection[]> => {
    const regressions = plan.outcomes.flatMap((planned, at) => {
      const definition = definitionOf(model, planned.outcome);
      if (!definition) return [];
      return new Regression(planned, definition, exposures[at], plan.unitMs, (cause) =>
        direction.allowed(cause, planned.outcome, definition.chains === true),
      );
    });
    return selectLinks(regressions, plan.reachMs);
  };

  if (isOpen) direction.settle(yield* select());
  expect(ROUNDS_A_SELECTION + ROUNDS_A_MEASURE + 1);
  const selections = yield* select();
  const companions = yield* findCompanions(selections);
  yield* measureLinks(selections, plan.reachMs);
  const direct = selections.map((selection, at) => reportOutcome(selection, companions[at]));
  const byOutcome = new Map(direct.map((fitted) => [fitted.outcome, fitted]));
  return direct.map((found, at) => {
    const fitted = selections[at].regression.definition.chains ? withChains(found, byOutcome) : found;
    return { ...fitted, links: fitted.links.toSorted(byStanding) };
  });
}

/** The events that count for entities of other shards. */
function* borrow({ outcomes }: Plan, censuses: Census[]): Asking<Timelines[]> {
  if (outcomes.some(({ scope }) => scope === "all")) return yield* round("lend", { ids: "all" });
  const ids = [...new Set(censuses.flatMap(({ related }) => related))];
  return ids.length > 0 ? yield* round("lend", { ids }) : [];
}

function byStanding(link: FittedLink, other: FittedLink): number {
  const bySignificance = Number(other.significant) - Number(link.significant);
  return bySignificance || other.strength - link.strength || compareText(link.feature, other.feature);
}
