import { MODEL_LIMITS } from "../limits.ts";
import type { OutcomeDefinition } from "../model.ts";
import { didYouMean } from "../nearest.ts";
import { type Path, refuse } from "../problems.ts";
import type { OutcomeSource } from "../schema/outcome.ts";
import { resolveKernel } from "./kernel.ts";
import { eachNamed, optionalExpression, optionalName, resolveDuration } from "./values.ts";

export function resolveOutcome(name: string, source: OutcomeSource, path: Path): OutcomeDefinition {
  const causes = eachNamed(source.causes, [...path, "causes"], MODEL_LIMITS.listed, (type, kernel, at) => ({
    type,
    kernel: resolveKernel(kernel, at),
  }));
  if (causes.length === 0) refuse([...path, "causes"], 'is empty. Name an event type, or "*" for any.');
  const types = causes.map((cause) => cause.type);
  const { scope = "entity", background } = source;
  return {
    name,
    causes,
    links: eachNamed(source.links, [...path, "links"], MODEL_LIMITS.values, (feature, strength) => ({
      feature,
      strength,
    })),
    prior: source.prior ?? 0.05,
    scope: typeof scope === "object" ? { related: String(scope.related) } : scope,
    learn: source.learn ?? "global",
    rules: (source.rules ?? []).map((rule, index) => ({
      type: causeType(optionalName(rule.type), types, [...path, "rules", index, "type"]),
      feature: optionalName(rule.feature),
      where: optionalExpression(rule.where, [...path, "rules", index, "where"]),
      multiply: rule.multiply,
    })),
    chains: source.chains,
    backgroundPerMs: background && 1 / resolveDuration(background.every, [...path, "background", "every"], 1),
  };
}

/** The type that a rule is limited to, if any. */
function causeType(type: string | undefined, types: string[], path: Path): string | undefined {
  if (type === undefined || type === "*") return undefined;
  if (types.includes(type) || types.includes("*")) return type;
  return refuse(path, `${JSON.stringify(type)} is not among this outcome's causes.${didYouMean(type, types)}`);
}
