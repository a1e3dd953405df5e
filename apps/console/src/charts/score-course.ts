import { decayed } from "@ebbline/core";

/** A score just after an instant's events. */
export interface Step {
  timeMs: number;
  score: number;
}

export type Sample = [timeMs: number, score: number];

/** A score over time. Between two steps it only decays. */
export class ScoreCourse {
  readonly #steps: Step[];
  readonly #ratePerMs: number;

  /** `steps` are in order of time. */
  constructor(steps: Step[], ratePerMs: number) {
    this.#steps = steps;
    this.#ratePerMs = ratePerMs;
  }

  at(timeMs: number): number {
    const last = this.#steps.findLast((step) => step.timeMs <= timeMs);
    return last ? decayed(last.score, timeMs - last.timeMs, this.#ratePerMs) : 0;
  }

  /** Points of the line, no further apart than `everyMs`, with the foot and the top of each step. */
  samples(fromMs: number, toMs: number, everyMs: number): Sample[] {
    const samples: Sample[] = [];
    let start = { timeMs: fromMs, score: this.at(fromMs) };
    const fallUntil = (endMs: number): void => {
      const sampleAt = (timeMs: number): Sample => [
        timeMs,
        decayed(start.score, timeMs - start.timeMs, this.#ratePerMs),
      ];
      for (let timeMs = start.timeMs; timeMs < endMs; timeMs += everyMs) samples.push(sampleAt(timeMs));
      samples.push(sampleAt(endMs));
    };
    for (const step of this.#steps) {
      if (step.timeMs <= fromMs || step.timeMs > toMs) continue;
      fallUntil(step.timeMs);
      start = step;
    }
    fallUntil(toMs);
    return samples;
  }
}
