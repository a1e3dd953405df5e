import { formatDuration } from "@ebbline/core";
import type { FittedOutcome } from "../../attribution/commands.ts";
import type { Model, OutcomeDefinition } from "../../model/model.ts";
import { definitionOf, featureCounts, type TypeCount } from "./plan.ts";
import { FEWEST_EVENTS } from "./settings.ts";

const MOST_NAMED = 8;

/** What a reader must know beside the links: what they are not, and what could not be tested. */
export function notesOn(model: Model, types: Map<string, TypeCount>, fitted: FittedOutcome[]): string[] {
  const seen = [...types]
    .filter(([type, { outcomes }]) => outcomes > 0 && definitionOf(model, type))
    .map(([type]) => type);
  const unseen = model.outcomes.filter(({ name }) => (name === "*" ? seen.length === 0 : !seen.includes(name)));
  const tested = new Set(fitted.map(({ outcome }) => outcome));
  const untested = seen.filter((type) => !tested.has(type));
  const unexplained = fitted
    .filter(({ links }) => !links.some((link) => link.significant))
    .map(({ outcome }) => outcome);
  const rare = new Set<string>();
  for (const definition of new Set([...tested].flatMap((type) => definitionOf(model, type) ?? []))) {
    for (const [feature, events] of featureCounts(definition, types)) if (events < FEWEST_EVENTS) rare.add(feature);
  }

  const notes = ["Links are associations in time. They do not prove that one thing causes another."];
  const lacking = (names: string[], reason: string): void => {
    if (names.length > 0) notes.push(`There is not enough evidence for ${listed(names)}: ${reason}`);
  };
  for (const { name } of unseen) lacking([name], "the history has no event of that type.");
  lacking(
    untested,
    `a test needs ${FEWEST_EVENTS} outcomes, and ${FEWEST_EVENTS} possible causes that share a feature.`,
  );
  const reachMsOf = (outcome: string): number => reachMs(definitionOf(model, outcome));
  for (const ms of new Set(unexplained.map(reachMsOf))) {
    lacking(
      unexplained.filter((outcome) => reachMsOf(outcome) === ms),
      `no link stands out from chance within ${formatDuration(ms)}. A slower cause needs a longer "within".`,
    );
  }
  const slow = fitted.flatMap(({ outcome, links }) =>
    links
      .filter(({ significant, via, lagMs = 0 }) => significant && via === undefined && lagMs > reachMsOf(outcome) / 2)
      .map(({ feature }) => feature),
  );
  if (slow.length > 0) {
    const names = listed([...new Set(slow)]);
    notes.push(`The lag of ${names} is over half of "within", past which outcomes are missed. Try a longer one.`);
  }
  lacking([...rare].sort(), `a feature needs ${FEWEST_EVENTS} events to be tested.`);
  return notes;
}

/** The longest lag that is looked at. */
function reachMs(definition: OutcomeDefinition | undefined): number {
  return Math.max(...(definition?.causes ?? []).map(({ kernel }) => kernel.withinMs));
}

function listed(names: string[]): string {
  const shown = names.slice(0, MOST_NAMED).map((name) => JSON.stringify(name));
  return shown.join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
}
