import { ServiceError } from "../service-error.ts";

const MOST_BEHIND_MS = 5 * 60_000;

/** The wall clock and its timers, which a simulation replaces. */
export interface WallClock {
  nowMs(): number;
  /** Returns a way to cancel. */
  after(delayMs: number, run: () => void): () => void;
}

export const systemClock: WallClock = {
  nowMs: () => Date.now(),
  after(delayMs, run): () => void {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  },
};

/** The service's time: the wall clock, except that it stands still while the wall clock makes up a small step back. */
export class Clock {
  readonly wall: WallClock;
  #latestMs = 0;

  constructor(wall: WallClock) {
    this.wall = wall;
  }

  nowMs(): number {
    this.reach(this.wall.nowMs());
    return this.#latestMs;
  }

  /** Never again reads earlier than a time that has been stored. */
  reach(storedMs: number): void {
    this.#latestMs = Math.max(this.#latestMs, storedMs);
  }

  /** Set while the wall clock is so far behind that standing still would freeze every score for long. */
  fault(): ServiceError | undefined {
    const wallMs = this.wall.nowMs();
    if (this.#latestMs - wallMs <= MOST_BEHIND_MS) return undefined;
    const [wall, reached] = [wallMs, this.#latestMs].map((ms) => new Date(ms).toISOString());
    const message = `This machine's clock reads ${wall}, over 5 minutes behind ${reached}, which the data has reached. Set the clock right.`;
    return new ServiceError("unavailable", message);
  }
}
