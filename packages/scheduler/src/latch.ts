import { isYes, signedTime, timeOf } from "./signed-time.ts";

/** An event up to this late is judged at its own time, so that a delay on the way hides no raise. */
export const GRACE_MS = 5 * 60_000;

export interface LatchOptions {
  /** How long the condition must hold before the latch raises. */
  forMs?: number;
  /** How long after clearing it cannot raise. */
  cooldownMs?: number;
}

/**
 * The state of a flag, kept in a row's cells: lowered, pending while its condition waits out `for` or `cooldown`, or
 * raised. It is told whether the condition holds and knows nothing else about it.
 */
export class Latch {
  /** The cells of a row that has never been judged: whether it is raised and since when, then how long it has held. */
  readonly blank: readonly number[];
  readonly #forMs: number;
  readonly #cooldownMs: number;

  constructor({ forMs = 0, cooldownMs = 0 }: LatchOptions = {}) {
    this.#forMs = forMs;
    this.#cooldownMs = cooldownMs;
    this.blank = forMs > 0 ? [0, Infinity] : [0];
  }

  isRaised(cells: Float64Array, at: number): boolean {
    return isYes(cells[at]);
  }

  /** The first instant of the present state, raised or lowered. */
  sinceMs(cells: Float64Array, at: number): number {
    return timeOf(cells[at]);
  }

  /** The last instant at which anything here changed. Nothing may be judged earlier. */
  changedMs(cells: Float64Array, at: number): number {
    const heldMs = this.heldSinceMs(cells, at);
    return Math.max(timeOf(cells[at]), heldMs === Infinity ? -Infinity : heldMs);
  }

  /** Since when the condition has held: Infinity if it does not. Kept only where `for` needs it. */
  heldSinceMs(cells: Float64Array, at: number): number {
    return this.#forMs > 0 ? cells[at + 1] : -Infinity;
  }

  setHeldSince(cells: Float64Array, at: number, sinceMs: number): void {
    if (this.#forMs > 0) cells[at + 1] = sinceMs;
  }

  /** The first instant at which the cooldown allows a raise. */
  cooledMs(cells: Float64Array, at: number): number {
    return cells[at] < 0 ? timeOf(cells[at]) + this.#cooldownMs : -Infinity;
  }

  /** When it raises, if the condition goes on holding. */
  ripeMs(cells: Float64Array, at: number): number {
    return Math.max(this.heldSinceMs(cells, at) + this.#forMs, this.cooledMs(cells, at));
  }

  /** Whether `judge` would surely change nothing: the usual case, and much the cheaper to find out. */
  agrees(cells: Float64Array, at: number, holds: boolean): boolean {
    return holds === isYes(cells[at]) && this.#forMs === 0;
  }

  /** Takes in whether the condition holds at `nowMs`, and returns whether that raised or cleared it. */
  judge(cells: Float64Array, at: number, holds: boolean, nowMs: number): boolean {
    const turns = this.turns(cells, at, holds, nowMs);
    if (turns) this.turn(cells, at, nowMs);
    return turns;
  }

  /** The first half of `judge`: takes in whether the condition holds, and returns whether the latch must `turn`. */
  turns(cells: Float64Array, at: number, holds: boolean, nowMs: number): boolean {
    if (this.#forMs > 0) cells[at + 1] = holds ? Math.min(cells[at + 1], nowMs) : Infinity;
    return (holds && nowMs >= this.ripeMs(cells, at)) !== isYes(cells[at]);
  }

  /** Goes from lowered to raised or back, and returns whether it is now raised. */
  turn(cells: Float64Array, at: number, nowMs: number): boolean {
    const raised = !isYes(cells[at]);
    cells[at] = signedTime(raised, nowMs);
    return raised;
  }

  /**
   * When to look again, given that the condition holds, or does not, through `throughMs`. A condition that holds is
   * looked at when its last millisecond ends, and one that does not, at the first that could.
   */
  dueMs(cells: Float64Array, at: number, holds: boolean, throughMs: number): number {
    if (!holds) return throughMs + 1;
    return isYes(cells[at]) ? throughMs : Math.min(throughMs, this.ripeMs(cells, at));
  }
}
