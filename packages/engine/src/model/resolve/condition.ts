import { MODEL_LIMITS } from "../limits.ts";
import type { Condition, ScoreDefinition } from "../model.ts";
import { didYouMean } from "../nearest.ts";
import { type Path, refuse } from "../problems.ts";
import type { ConditionSource } from "../schema/rules.ts";
import { optionalExpression, optionalName, resolveDuration, resolveExpression } from "./values.ts";

const KINDS = ["score", "within", "is", "any", "all", "not"] as const;

const COMPANION_OF = {
  atLeast: "score",
  clearBelow: "score",
  where: "within",
  count: "within",
  distinct: "within",
} as const;

export function resolveCondition(root: ConditionSource, rootPath: Path, scores: ScoreDefinition[]): Condition {
  let plainCount = 0;
  const resolve = (source: ConditionSource, path: Path, depth: number): Condition => {
    if (depth > MODEL_LIMITS.nesting)
      refuse(rootPath, `nests over ${MODEL_LIMITS.nesting} conditions deep. Flatten it.`);
    checkKeysAgree(source, path);
    if (source.not) return { kind: "not", of: resolve(source.not, [...path, "not"], depth + 1) };
    const parts = source.any ?? source.all;
    if (parts) {
      const kind = source.any ? "any" : "all";
      return { kind, of: parts.map((part, index) => resolve(part, [...path, kind, index], depth + 1)) };
    }
    if (++plainCount > MODEL_LIMITS.conditions) {
      refuse(rootPath, `has over ${MODEL_LIMITS.conditions} conditions. Split it, or merge some with "in [...]".`);
    }
    if (source.is !== undefined) return { kind: "is", expression: resolveExpression(source.is, [...path, "is"]) };
    if (source.within === undefined) return scoreCondition(source, path, scores);
    return {
      kind: "within",
      withinMs: resolveDuration(source.within, [...path, "within"], 1),
      where: optionalExpression(source.where, [...path, "where"]),
      count: source.count ?? 1,
      distinct: optionalName(source.distinct),
    };
  };
  return resolve(root, rootPath, 0);
}

function checkKeysAgree(source: ConditionSource, path: Path): void {
  const kinds = KINDS.filter((kind) => source[kind] !== undefined);
  if (kinds.length > 1) {
    refuse(path, `has both ${kinds[0]} and ${kinds[1]}. Make them two conditions, listed under all or any.`);
  }
  for (const [key, kind] of Object.entries(COMPANION_OF)) {
    if (source[key as keyof ConditionSource] !== undefined && kind !== kinds[0]) {
      refuse([...path, key], `goes with ${kind}, which this condition does not have. Move it beside a ${kind}.`);
    }
  }
  if (kinds.length === 0) refuse(path, `needs a condition: one of ${KINDS.join(", ")}.`);
}

function scoreCondition(source: ConditionSource, path: Path, scores: ScoreDefinition[]): Condition {
  const { atLeast, clearBelow } = source;
  const name = String(source.score);
  const score = scores.find((defined) => defined.name === name);
  if (!score) {
    const names = scores.map((defined) => defined.name);
    const hint = didYouMean(name, names) || " Define it under scores.";
    refuse([...path, "score"], `there is no score ${JSON.stringify(name)}.${hint}`);
  }
  if (atLeast === undefined) refuse(path, "needs atLeast: the level that the score must reach.");
  if (Number(score.weight) <= 0) {
    refuse(
      [...path, "atLeast"],
      `can never be reached, since every event adds ${score.weight}. Give the score a weight above 0.`,
    );
  }
  if (clearBelow !== undefined && clearBelow > atLeast) {
    refuse([...path, "clearBelow"], `is above atLeast, so it would clear as it raises. Make it ${atLeast} or less.`);
  }
  return { kind: "score", score: name, atLeast, clearBelow };
}
