import { setImmediate } from "node:timers/promises";

/** Cuts a worker's long work into slices, between which it answers reads. */
export class Pacer {
  readonly #sliceMs: number;
  #sliceEndsMs = 0;

  constructor(sliceMs: number) {
    this.#sliceMs = sliceMs;
  }

  /** Call when work starts after a rest. */
  begin(): void {
    this.#sliceEndsMs = performance.now() + this.#sliceMs;
  }

  get isDue(): boolean {
    return performance.now() >= this.#sliceEndsMs;
  }

  /** Runs a shard's long work to its end. */
  async run<Result>(work: Generator<void, Result>): Promise<Result> {
    for (;;) {
      const step = work.next();
      if (this.isDue) await this.pause();
      if (step.done) return step.value;
    }
  }

  async pause(): Promise<void> {
    await setImmediate();
    this.begin();
  }
}
