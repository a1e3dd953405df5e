import type { Clock } from "./clock.ts";

/** Timers that come due close together share one tick, and so one sync. */
const LEAST_GAP_MS = 50;
/** Sleeps are cut short, since the wall clock can jump and a system timer would not notice. */
const MOST_SLEEP_MS = 1_000;

export interface TickerContext {
  clock: Clock;
  nextDueMs(): number;
  tick(): Promise<void>;
}

/** Journals a tick when a timer is due, and only then: an idle service writes nothing. */
export class Ticker {
  readonly #context: TickerContext;
  #cancel?: () => void;
  #wakesAtMs = Infinity;
  #notBeforeMs = 0;
  #ticking?: Promise<void>;
  #isStopped = false;

  constructor(context: TickerContext) {
    this.#context = context;
  }

  /** Call whenever the next timer may have come nearer. */
  plan(): void {
    if (this.#isStopped || this.#ticking) return;
    const { clock, nextDueMs } = this.#context;
    const nowMs = clock.nowMs();
    // A timer runs once the clock has passed it.
    const atMs = Math.min(Math.max(nextDueMs() + 1, this.#notBeforeMs, nowMs), nowMs + MOST_SLEEP_MS);
    if (atMs >= this.#wakesAtMs) return;
    this.#cancel?.();
    this.#wakesAtMs = atMs;
    this.#cancel = clock.wall.after(Math.max(1, atMs - nowMs), () => this.#wake());
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancel?.();
    await this.#ticking;
  }

  #wake(): void {
    const { clock, nextDueMs } = this.#context;
    this.#wakesAtMs = Infinity;
    if (nextDueMs() < clock.nowMs() && !clock.fault()) this.#ticking = this.#tick();
    this.plan();
  }

  async #tick(): Promise<void> {
    const gapMs = await this.#context.tick().then(
      () => LEAST_GAP_MS,
      () => MOST_SLEEP_MS,
    );
    this.#notBeforeMs = this.#context.clock.nowMs() + gapMs;
    this.#ticking = undefined;
    this.plan();
  }
}
