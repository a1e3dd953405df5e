import { decayRate } from "./decay.ts";
import { type Duration, durationMs } from "./duration.ts";

import { Exponential, type Kernel, Lognormal, Steps, Uniform } from "./kernel-shapes.ts";

/** A kernel as plain data, in milliseconds. A histogram's `edgesMs` has one more item than its `heights`. */
export type KernelDefinition = { withinMs: number } & (
  | { kernel: "exponential"; halfLifeMs: number }
  | { kernel: "lognormal"; peakMs: number; spread: number }
  | { kernel: "uniform"; fromMs: number }
  | { kernel: "histogram"; edgesMs: number[]; heights: number[] }
);

/** The sooner the likelier: halves with each `halfLife` of lag. */
export function exponentialKernel(options: { halfLife: Duration; within: Duration }): Kernel {
  return new Exponential(decayRate({ halfLife: options.halfLife }), durationMs(options.within));
}

/** Rises to `peak`, then tails off. `spread` is the standard deviation of the lag's logarithm. */
export function lognormalKernel(options: { peak: Duration; spread: number; within: Duration }): Kernel {
  const { spread } = options;
  const peakMs = durationMs(options.peak);
  const twiceVariance = 2 * spread * spread;
  if (!(peakMs > 0 && spread > 0 && twiceVariance > 0 && twiceVariance < Infinity)) {
    throw new RangeError('A lognormal kernel needs a peak and a spread above 0, such as { peak: "2h", spread: 0.75 }.');
  }
  return new Lognormal(peakMs, twiceVariance, durationMs(options.within));
}

/** Every lag between `from` (default 0) and `within` fits equally. */
export function uniformKernel(options: { from?: Duration; within: Duration }): Kernel {
  const fromMs = durationMs(options.from ?? 0);
  const withinMs = durationMs(options.within);
  if (fromMs > withinMs) throw new RangeError("A uniform kernel's `from` must not be later than its `within`.");
  return new Uniform(fromMs, withinMs);
}

/**
 * Steps, with any number of peaks, scaled so that the highest is 1. A step includes its lower edge, and the last one
 * its upper edge too. `within` defaults to the last edge.
 */
export function histogramKernel(options: { edges: Duration[]; heights: number[]; within?: Duration }): Kernel {
  const { heights } = options;
  const edgesMs = options.edges.map(durationMs);
  if (edgesMs.length !== heights.length + 1 || edgesMs.some((edgeMs, step) => edgeMs <= edgesMs[step - 1])) {
    throw new RangeError("A histogram kernel needs rising edges, one more of them than heights.");
  }
  const highest = heights.reduce((most, height) => Math.max(most, height), 0);
  if (!(highest > 0 && highest < Infinity) || heights.some((height) => height < 0)) {
    throw new RangeError("A histogram kernel's heights must be finite, 0 or more, and not all 0.");
  }
  const scaled = heights.map((height) => height / highest);
  return new Steps(edgesMs, scaled, durationMs(options.within ?? edgesMs[heights.length]));
}

/** The kernel that a definition describes. */
export function createKernel(definition: KernelDefinition): Kernel {
  const within = definition.withinMs;
  switch (definition.kernel) {
    case "exponential":
      return exponentialKernel({ halfLife: definition.halfLifeMs, within });
    case "lognormal":
      return lognormalKernel({ peak: definition.peakMs, spread: definition.spread, within });
    case "uniform":
      return uniformKernel({ from: definition.fromMs, within });
    case "histogram":
      return histogramKernel({ edges: definition.edgesMs, heights: definition.heights, within });
  }
}
