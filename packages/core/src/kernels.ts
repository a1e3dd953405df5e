import { decayed, decayRate } from "./decay.ts";
import { type Duration, durationMs } from "./duration.ts";

/** How well a lag between a cause and its outcome fits: 1 at best, and 0 outside `[0, withinMs]`. */
export interface Kernel {
  readonly withinMs: number;
  at(lagMs: number): number;
  /** The largest value at any lag from `fromMs` to `toMs`, both included. */
  max(fromMs: number, toMs: number): number;
}

/** A kernel as plain data, in milliseconds. A histogram's `edgesMs` has one more item than its `heights`. */
export type KernelDefinition = { withinMs: number } & (
  | { kernel: "exponential"; halfLifeMs: number }
  | { kernel: "lognormal"; peakMs: number; spread: number }
  | { kernel: "uniform"; fromMs: number }
  | { kernel: "histogram"; edgesMs: number[]; heights: number[] }
);

/** The sooner the likelier: halves with each `halfLife` of lag. */
export function exponentialKernel(options: { halfLife: Duration; within: Duration }): Kernel {
  const ratePerMs = decayRate({ halfLife: options.halfLife });
  return new OnePeak(0, durationMs(options.within), (lagMs) => decayed(1, lagMs, ratePerMs));
}

/** Rises to `peak`, then tails off. `spread` is the standard deviation of the lag's logarithm. */
export function lognormalKernel(options: { peak: Duration; spread: number; within: Duration }): Kernel {
  const { spread } = options;
  const peakMs = durationMs(options.peak);
  const twiceVariance = 2 * spread * spread;
  if (!(peakMs > 0 && spread > 0 && twiceVariance > 0 && twiceVariance < Infinity)) {
    throw new RangeError('A lognormal kernel needs a peak and a spread above 0, such as { peak: "2h", spread: 0.75 }.');
  }
  return new OnePeak(peakMs, durationMs(options.within), (lagMs) => {
    const distance = Math.log(lagMs / peakMs);
    return Math.exp(-(distance * distance) / twiceVariance);
  });
}

/** Every lag between `from` (default 0) and `within` fits equally. */
export function uniformKernel(options: { from?: Duration; within: Duration }): Kernel {
  const fromMs = durationMs(options.from ?? 0);
  const withinMs = durationMs(options.within);
  if (fromMs > withinMs) throw new RangeError("A uniform kernel's `from` must not be later than its `within`.");
  return new OnePeak(fromMs, withinMs, (lagMs) => (lagMs >= fromMs ? 1 : 0));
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

/** The area under a kernel, at least 1 ms. Dividing the kernel by it gives the probability density of the lag. */
export function kernelAreaMs(definition: KernelDefinition): number {
  return Math.max(1, areaMs(definition));
}

function areaMs(definition: KernelDefinition): number {
  const { withinMs } = definition;
  switch (definition.kernel) {
    case "exponential": {
      const ratePerMs = decayRate({ halfLife: definition.halfLifeMs });
      return -Math.expm1(-ratePerMs * withinMs) / ratePerMs;
    }
    case "lognormal":
      return lognormalAreaMs(definition.peakMs, definition.spread, withinMs);
    case "uniform":
      return withinMs - definition.fromMs;
    case "histogram": {
      const { edgesMs } = definition;
      const kernel = createKernel(definition);
      const stepArea = (fromMs: number, step: number): number =>
        kernel.at(fromMs) * (Math.min(edgesMs[step + 1], withinMs) - fromMs);
      return edgesMs.slice(0, -1).reduce((sum, fromMs, step) => sum + stepArea(fromMs, step), 0);
    }
  }
}

/** Simpson's rule over `u = ln(lag / peak) / spread`, in which the integrand is a unit bell centred on `spread`. */
function lognormalAreaMs(peakMs: number, spread: number, withinMs: number): number {
  if (withinMs === 0) return 0;
  const steps = 1024;
  const last = Math.min(Math.log(withinMs / peakMs) / spread, spread + 8);
  const width = (last - Math.min(last, spread) + 8) / steps;
  let sum = 0;
  for (let step = 0; step <= steps; step++) {
    const u = last - step * width;
    sum += (step === 0 || step === steps ? 1 : 2 + 2 * (step % 2)) * Math.exp(spread * u - (u * u) / 2);
  }
  return (peakMs * spread * sum * width) / 3;
}

/** A curve that never falls before its peak and never rises after it, so is highest at the lag nearest the peak. */
class OnePeak implements Kernel {
  readonly withinMs: number;
  readonly #peakMs: number;
  readonly #curve: (lagMs: number) => number;

  constructor(peakMs: number, withinMs: number, curve: (lagMs: number) => number) {
    this.withinMs = withinMs;
    this.#peakMs = Math.min(peakMs, withinMs);
    this.#curve = curve;
  }

  at(lagMs: number): number {
    return lagMs >= 0 && lagMs <= this.withinMs ? this.#curve(lagMs) : 0;
  }

  max(fromMs: number, toMs: number): number {
    return this.at(Math.min(Math.max(this.#peakMs, fromMs), toMs));
  }
}

class Steps implements Kernel {
  readonly withinMs: number;
  readonly #edgesMs: number[];
  readonly #heights: number[];
  readonly #lastMs: number;

  constructor(edgesMs: number[], heights: number[], withinMs: number) {
    this.withinMs = withinMs;
    this.#edgesMs = edgesMs;
    this.#heights = heights;
    this.#lastMs = Math.min(withinMs, edgesMs[heights.length]);
  }

  at(lagMs: number): number {
    return lagMs >= this.#edgesMs[0] && lagMs <= this.#lastMs ? this.#heights[this.#stepOf(lagMs)] : 0;
  }

  max(fromMs: number, toMs: number): number {
    const firstMs = Math.max(fromMs, this.#edgesMs[0]);
    const lastMs = Math.min(toMs, this.#lastMs);
    if (firstMs > lastMs) return 0;
    let highest = 0;
    for (let step = this.#stepOf(firstMs); step < this.#heights.length && this.#edgesMs[step] <= lastMs; step++) {
      highest = Math.max(highest, this.#heights[step]);
    }
    return highest;
  }

  #stepOf(lagMs: number): number {
    let low = 0;
    let high = this.#heights.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (this.#edgesMs[middle] <= lagMs) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
