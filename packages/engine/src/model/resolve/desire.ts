import { MODEL_LIMITS } from "../limits.ts";
import type { DesireDefinition, ScoreDefinition } from "../model.ts";
import { type Path, refuse } from "../problems.ts";
import type { DesireSource } from "../schema/rules.ts";
import { resolveCondition } from "./condition.ts";
import { optionalExpression, resolveDuration, resolveExpression, resolveRate, resolveTimeZone } from "./values.ts";

const MINUTES_A_DAY = 24 * 60;

export function resolveDesire(
  name: string,
  source: DesireSource,
  path: Path,
  scores: ScoreDefinition[],
): DesireDefinition {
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
    quiet: source.quiet && resolveQuiet(source.quiet, [...path, "quiet"]),
    timeZone: resolveZoneChoice(source.timeZone, [...path, "timeZone"]),
    maxPerDay: source.maxPerDay,
    maxUnanswered: source.maxUnanswered === "none" ? undefined : (source.maxUnanswered ?? 3),
    while: source.while && resolveCondition(source.while, [...path, "while"], scores),
  };
}

function resolveQuiet(source: { from: string; to: string }, path: Path): DesireDefinition["quiet"] {
  const fromMinute = minuteOfDay(source.from, [...path, "from"]);
  const toMinute = minuteOfDay(source.to, [...path, "to"]);
  if (fromMinute === toMinute) refuse(path, "covers the whole day, so nothing could fire. Make from and to differ.");
  return { fromMinute, toMinute };
}

function minuteOfDay(text: string, path: Path): number {
  const match = /^(\d\d?):([0-5]\d)$/.exec(text);
  const minute = match ? Number(match[1]) * 60 + Number(match[2]) : Infinity;
  if (minute > MINUTES_A_DAY)
    refuse(path, `${JSON.stringify(text)} is not a time of day. Write one such as 06:00 or 22:30.`);
  return minute % MINUTES_A_DAY;
}

function resolveZoneChoice(source: DesireSource["timeZone"], path: Path): DesireDefinition["timeZone"] {
  if (typeof source !== "object") return { default: resolveTimeZone(source, path) };
  return { attr: String(source.attr), default: resolveTimeZone(source.default, [...path, "default"]) };
}
