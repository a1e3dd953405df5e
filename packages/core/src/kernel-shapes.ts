import { decayed } from "./decay.ts";

/** How well a lag between a cause and its outcome fits: 1 at best, and 0 outside `[0, withinMs]`. */
export interface Kernel {
  readonly withinMs: number;
  at(lagMs: number): number;
  /** The largest value at any lag from `fromMs` to `toMs`, both included. */
  max(fromMs: number, toMs: number): number;
}

/** A curve that never falls before its peak and never rises after it, so is highest at the lag nearest the peak. */
abstract class OnePeak implements Kernel {
  readonly withinMs: number;
  readonly #highestAtMs: number;

  constructor(peakMs: number, withinMs: number) {
    this.withinMs = withinMs;
    this.#highestAtMs = Math.min(peakMs, withinMs);
  }

  abstract at(lagMs: number): number;

  max(fromMs: number, toMs: number): number {
    return this.at(Math.min(Math.max(this.#highestAtMs, fromMs), toMs));
  }
}

export class Exponential extends OnePeak {
  readonly #ratePerMs: number;

  constructor(ratePerMs: number, withinMs: number) {
    super(0, withinMs);
    this.#ratePerMs = ratePerMs;
  }

  at(lagMs: number): number {
    return lagMs >= 0 && lagMs <= this.withinMs ? decayed(1, lagMs, this.#ratePerMs) : 0;
  }
}

export class Lognormal extends OnePeak {
  readonly #peakMs: number;
  readonly #twiceVariance: number;

  constructor(peakMs: number, twiceVariance: number, withinMs: number) {
    super(peakMs, withinMs);
    this.#peakMs = peakMs;
    this.#twiceVariance = twiceVariance;
  }

  at(lagMs: number): number {
    if (!(lagMs >= 0 && lagMs <= this.withinMs)) return 0;
    const distance = Math.log(lagMs / this.#peakMs);
    return Math.exp(-(distance * distance) / this.#twiceVariance);
  }
}

export class Uniform extends OnePeak {
  readonly #fromMs: number;

  constructor(fromMs: number, withinMs: number) {
    super(fromMs, withinMs);
    this.#fromMs = fromMs;
  }

  at(lagMs: number): number {
    return lagMs >= this.#fromMs && lagMs <= this.withinMs ? 1 : 0;
  }
}

export class Steps implements Kernel {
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
