import { quietMinutes } from "@ebbline/scheduler/rows";
import { MODEL_LIMITS } from "../limits.ts";
import type { DesireDefinition, ScoreDefinition } from "../model.ts";
import { type Path, refuse } from "../problems.ts";
import type { DesireSource } from "../schema/rules.ts";
import { resolveCondition } from "./condition.ts";
import {
  optionalExpression,
  readAt,
  resolveDuration,
  resolveExpression,
  resolveRate,
  resolveTimeZone,
} from "./values.ts";

export function resolveDesire(
  name: string,
  source: DesireSource,
  path: Path,
  scores: ScoreDefinition[],
): DesireDefinition {
  const { quiet } = source;
  const [low, high = low] = [source.threshold].flat();
  if (low > high) refuse([...path, "threshold"], `must be [low, high]. Write [${high}, ${low}].`);
  return {
    name,
    ratePerMs: resolveRate(source.rise, [...path, "rise"]),
    bumps: (source.bumps ?? []).map((bump, index) => ({
      where: optionalExpression(bump.where, [...path, "bumps", index, "where"]),
      weight: resolveExpression(bump.weight, [...path, "bumps", index, "weight"]),
    })),
    threshold: [low, high],
    everyMs: resolveDuration(source.every ?? "30m", [...path, "every"], MODEL_LIMITS.shortestCycleMs),
    cooldownMs: resolveDuration(source.cooldown ?? 0, [...path, "cooldown"]),
    resetOn: optionalExpression(source.resetOn, [...path, "resetOn"]),
    quiet: quiet && readAt([...path, "quiet"], () => quietMinutes(quiet.from, quiet.to)),
    timeZone: resolveZoneChoice(source.timeZone, [...path, "timeZone"]),
    maxPerDay: source.maxPerDay,
    maxUnanswered: source.maxUnanswered === "none" ? undefined : (source.maxUnanswered ?? 3),
    while: source.while && resolveCondition(source.while, [...path, "while"], scores),
  };
}

function resolveZoneChoice(source: DesireSource["timeZone"], path: Path): DesireDefinition["timeZone"] {
  if (typeof source !== "object") return { default: resolveTimeZone(source, path) };
  return { attr: String(source.attr), default: resolveTimeZone(source.default, [...path, "default"]) };
}
