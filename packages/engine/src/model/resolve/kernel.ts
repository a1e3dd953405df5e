import { formatDuration } from "@ebbline/core";
import { MODEL_LIMITS } from "../limits.ts";
import type { KernelDefinition } from "../model.ts";
import { type Path, refuse } from "../problems.ts";
import type { KernelSource } from "../schema/outcome.ts";
import { resolveDuration } from "./values.ts";

/** A kernel with a tail and no `within` ends where it has fallen by this factor. */
const FADED = 1000;

export function resolveKernel(source: KernelSource, path: Path): KernelDefinition {
  const withinOr = (defaultMs: number): number =>
    source.within === undefined
      ? Math.min(Math.ceil(defaultMs), MODEL_LIMITS.durationMs)
      : resolveDuration(source.within, [...path, "within"], 1);

  switch (source.kernel) {
    case "exponential": {
      const halfLifeMs = resolveDuration(source.halfLife, [...path, "halfLife"], 1);
      return { kernel: "exponential", halfLifeMs, withinMs: withinOr(halfLifeMs * Math.log2(FADED)) };
    }
    case "lognormal": {
      const peakMs = resolveDuration(source.peak, [...path, "peak"], 1);
      const spread = source.spread ?? 0.75;
      const withinMs = withinOr(peakMs * Math.exp(spread * Math.sqrt(2 * Math.log(FADED))));
      return { kernel: "lognormal", peakMs, spread, withinMs };
    }
    case "uniform": {
      const fromMs = resolveDuration(source.from ?? 0, [...path, "from"]);
      const withinMs = resolveDuration(source.within, [...path, "within"], 1);
      if (fromMs > withinMs) refuse([...path, "from"], `leaves no lag that counts. Make it ${source.within} or less.`);
      return { kernel: "uniform", fromMs, withinMs };
    }
    case "histogram": {
      const edgesMs = resolveEdges(source.edges, [...path, "edges"]);
      const heights = resolveHeights(source.heights, edgesMs.length - 1, [...path, "heights"]);
      return { kernel: "histogram", edgesMs, heights, withinMs: withinOr(edgesMs[heights.length]) };
    }
  }
}

function resolveEdges(edges: (string | 0)[], path: Path): number[] {
  const edgesMs = edges.map((edge, index) => resolveDuration(edge, [...path, index]));
  const fallen = edgesMs.findIndex((ms, index) => index > 0 && ms <= edgesMs[index - 1]);
  if (fallen >= 0)
    refuse([...path, fallen], `must be above the edge before it, ${formatDuration(edgesMs[fallen - 1])}.`);
  return edgesMs;
}

function resolveHeights(heights: number[], bins: number, path: Path): number[] {
  if (heights.length !== bins)
    refuse(path, `has ${heights.length} items. Give ${bins}: one fewer than there are edges.`);
  const tallest = Math.max(...heights);
  if (tallest === 0) refuse(path, "leaves no lag that counts. Make at least one above 0.");
  return heights.map((height) => height / tallest);
}
