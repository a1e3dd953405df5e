import { formatDuration } from "@ebbline/core";
import { InputError } from "../errors.ts";
import type { Condition, FlagDefinition, Model } from "../model/model.ts";
import { describeCondition, plainConditions } from "../rules/conditions.ts";
import { Logic } from "../rules/logic.ts";
import { carriesAlike, findsSameEvents, isSame, scoresAlike } from "./mapping.ts";

/** State that only events can give, and how far back they can matter to it. */
interface Need {
  what: string;
  reachMs: number;
  /** Whether the former model holds it already. */
  isHeld: boolean;
}

/** What decides which events are stored as causes and outcomes, with what, and for how long. */
interface Stored {
  causes: string[];
  outcomes: string[];
  features: (string[] | undefined)[];
  shown: string[][];
  keepMs: number;
}

/**
 * Whether going from one model to the next takes a rebuild from history. `keptMs` is how far back that is whole, or
 * Infinity if none of it has been discarded. Throws an `InputError` if the next model needs more.
 */
export function needsRebuild(former: Model, next: Model, keptMs: number): boolean {
  const needs = [...rowNeeds(former, next), ...causeNeeds(former, next)];
  const lacked = needs.filter(({ isHeld }) => !isHeld);
  if (lacked.length === 0) return keptMs === Infinity && gainsFromHistory(former, next);

  // A rebuild makes the stored causes anew, and the events that a correction recomputes everything from.
  const hasIds = next.inputs.some(({ id }) => id !== undefined);
  const remade = hasIds ? needs.filter(({ reachMs }) => reachMs < Infinity) : causeNeeds(former, next);
  const short = [...lacked, ...remade].find(({ reachMs }) => reachMs > keptMs);
  if (!short) return true;
  const wanted = short.reachMs === Infinity ? "every event" : `the last ${roundedUp(short.reachMs)} of events`;
  const kept = keptMs === 0 ? "none are kept" : `only the last ${roundedUp(keptMs)} are kept`;
  throw new InputError(
    "history_discarded",
    `This change works out ${short.what} anew, which takes ${wanted}, and ${kept} (storage.history). Leave that part as it is, or send the events to a new data directory.`,
  );
}

/** Whether a flag is defined as it was, over scores and attributes that are too. */
export function isFlagUnchanged(former: Model, next: Model, flag: FlagDefinition): boolean {
  return (
    findsSameEvents(former, next) &&
    former.flags.some((other) => isSame(other, flag)) &&
    partsOf(flag.condition).every((part) => part.kind !== "score" || scoresAlike(former, next, part.score))
  );
}

function rowNeeds(former: Model, next: Model): Need[] {
  const { scores, measures } = new Logic(next, 0);
  const formerWindows = findsSameEvents(former, next) ? windowsOf(former) : [];
  return [
    ...scores.all.map(({ name, quietMs }) => ({
      what: `the score ${JSON.stringify(name)}`,
      reachMs: quietMs,
      isHeld: scoresAlike(former, next, name),
    })),
    ...windowsOf(next).map((window) => ({
      what: `the condition "${describeCondition(window)}"`,
      reachMs: window.withinMs,
      isHeld: formerWindows.some((other) => isSame(other, window)),
    })),
    ...measures.attrs.map((attr) => ({
      what: `the attribute ${JSON.stringify(attr)}`,
      reachMs: Infinity,
      isHeld: carriesAlike(former, next, attr),
    })),
  ];
}

function causeNeeds(former: Model, next: Model): Need[] {
  if (next.outcomes.length === 0) return [];
  const covers = (held: string[], wanted: string[]): boolean =>
    held.includes("*") || wanted.every((type) => held.includes(type));
  const [before, after] = [storedBy(former), storedBy(next)];
  const isHeld =
    findsSameEvents(former, next) &&
    isSame(before.features, after.features) &&
    covers(before.causes, after.causes) &&
    covers(before.outcomes, after.outcomes);
  return [{ what: "the stored causes", reachMs: next.storage.keepMs, isHeld }];
}

/** These can start from the present, though the past tells how long a condition has held and what else to store. */
function gainsFromHistory(former: Model, next: Model): boolean {
  const remembers = ({ forMs, condition }: FlagDefinition): boolean =>
    forMs > 0 || partsOf(condition).some((part) => part.kind === "score" && part.clearBelow !== undefined);
  return (
    !findsSameEvents(former, next) ||
    next.flags.some((flag) => remembers(flag) && !isFlagUnchanged(former, next, flag)) ||
    (next.outcomes.length > 0 && !isSame(storedBy(former), storedBy(next)))
  );
}

function storedBy({ inputs, outcomes, storage }: Model): Stored {
  return {
    causes: [...new Set(outcomes.flatMap(({ causes }) => causes.map(({ type }) => type)))].sort(),
    outcomes: outcomes.map(({ name }) => name).sort(),
    features: inputs.map(({ features }) => features),
    shown: inputs.map(({ show }) => show),
    keepMs: storage.keepMs,
  };
}

function roundedUp(ms: number): string {
  const unitMs = [86_400_000, 3_600_000, 60_000, 1000].find((sizeMs) => ms >= 10 * sizeMs) ?? 1;
  return formatDuration(Math.ceil(ms / unitMs) * unitMs);
}

function partsOf(condition: Condition): Condition[] {
  return plainConditions(condition).map(({ plain }) => plain);
}

function windowsOf({ flags, desires }: Model): (Condition & { kind: "within" })[] {
  const conditions = [...flags.map(({ condition }) => condition), ...desires.flatMap((desire) => desire.while ?? [])];
  return conditions.flatMap(partsOf).filter((part) => part.kind === "within");
}
