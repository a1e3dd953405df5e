import { durationMs } from "@ebbline/core";
import { checkShape } from "./check-shape.ts";
import { MODEL_LIMITS } from "./limits.ts";
import type { FlagDefinition, Model, OutcomeDefinition, ScoreDefinition } from "./model.ts";
import type { Path } from "./problems.ts";
import { resolveCondition } from "./resolve/condition.ts";
import { resolveDesire } from "./resolve/desire.ts";
import { checkDroppedFields } from "./resolve/dropped.ts";
import { checkDerivedFields, resolveInput } from "./resolve/input.ts";
import { resolveOutcome } from "./resolve/outcome.ts";
import { eachNamed, optionalExpression, optionalName, resolveDuration, resolveRate } from "./resolve/values.ts";
import { type ModelInput, modelSchema } from "./schema/model.ts";
import type { FlagSource, ScoreSource } from "./schema/rules.ts";

/**
 * Checks a model as people write it (a `ModelInput`) and fills in its defaults.
 *
 * @throws ModelError with the path of each problem, and the nearest valid name where one is misspelt.
 */
export function parseModel(source: unknown): Model {
  checkShape(modelSchema, source);
  const { definitions, listed } = MODEL_LIMITS;
  const inputPath = (index: number): Path => (Array.isArray(source.input) ? ["input", index] : ["input"]);
  const inputs = [source.input ?? {}].flat().map((input, index) => resolveInput(input, inputPath(index)));
  const scores = eachNamed(source.scores, ["scores"], definitions, resolveScore);
  const flags = eachNamed(source.flags, ["flags"], definitions, (...entry) => resolveFlag(...entry, scores));
  const desires = eachNamed(source.desires, ["desires"], definitions, (...entry) => resolveDesire(...entry, scores));
  const outcomes = eachNamed(source.outcomes, ["outcomes"], listed, resolveOutcome);
  const model: Model = { inputs, scores, flags, desires, outcomes, storage: resolveStorage(source.storage, outcomes) };
  checkDerivedFields(model, inputPath);
  checkDroppedFields(model, inputPath);
  // Drops the keys left undefined, so that a model equals its own stored copy.
  return JSON.parse(JSON.stringify(model));
}

function resolveScore(name: string, source: ScoreSource, path: Path): ScoreDefinition {
  return {
    name,
    ratePerMs: resolveRate(source, path),
    weight: optionalExpression(source.weight, [...path, "weight"]),
    where: optionalExpression(source.where, [...path, "where"]),
    groupBy: optionalName(source.groupBy),
  };
}

function resolveFlag(name: string, source: FlagSource, path: Path, scores: ScoreDefinition[]): FlagDefinition {
  return {
    name,
    condition: resolveCondition(source, path, scores),
    forMs: resolveDuration(source.for ?? 0, [...path, "for"]),
    cooldownMs: resolveDuration(source.cooldown ?? 0, [...path, "cooldown"]),
  };
}

function resolveStorage(source: ModelInput["storage"], outcomes: OutcomeDefinition[]): Model["storage"] {
  const { segment = "15m", keep, history = "forever" } = source ?? {};
  // By default no cause is dropped while a kernel can still reach it.
  const defaultKeepMs = outcomes
    .flatMap((outcome) => outcome.causes)
    .reduce((longestMs, { kernel }) => Math.max(longestMs, kernel.withinMs), durationMs("90d"));
  return {
    segmentMs: resolveDuration(segment, ["storage", "segment"], durationMs("1s")),
    keepMs: keep === undefined ? defaultKeepMs : resolveDuration(keep, ["storage", "keep"], 1),
    historyMs: history === "forever" ? null : resolveDuration(history === "none" ? 0 : history, ["storage", "history"]),
  };
}
