import type { FittedLink, FittedOutcome } from "../../attribution/commands.ts";

/**
 * An outcome's links, with one added for each feature that reaches it only through other outcomes. A chain is
 * significant because every step of it is, which is the joint-significance test of mediation. The strongest chain is
 * found as shortest paths are, since a product of strengths can only fall.
 */
export function withChains(fitted: FittedOutcome, all: Map<string, FittedOutcome>): FittedOutcome {
  const direct = fitted.links.filter(({ feature, significant }) => significant && feature !== fitted.outcome);
  const best = new Map(direct.map((link) => [link.feature, link]));
  const fixed = new Set([fitted.outcome, ...best.keys()]);
  const open = new Map(best);
  while (open.size > 0) {
    const nearer = [...open.values()].reduce((link, other) => (other.strength > link.strength ? other : link));
    open.delete(nearer.feature);
    fixed.add(nearer.feature);
    for (const step of all.get(nearer.feature)?.links ?? []) {
      if (!step.significant || fixed.has(step.feature)) continue;
      const chain = joined(step, nearer);
      if (chain.strength <= (best.get(step.feature)?.strength ?? 0)) continue;
      best.set(step.feature, chain);
      open.set(step.feature, chain);
    }
  }
  return { ...fitted, links: [...fitted.links.filter(({ feature }) => !best.has(feature)), ...best.values()] };
}

function joined(first: FittedLink, then: FittedLink): FittedLink {
  return {
    feature: first.feature,
    strength: first.strength * then.strength,
    interval: [first.interval[0] * then.interval[0], first.interval[1] * then.interval[1]],
    exposures: first.exposures,
    lagMs: (first.lagMs ?? 0) + (then.lagMs ?? 0),
    significant: true,
    via: then.feature,
  };
}
