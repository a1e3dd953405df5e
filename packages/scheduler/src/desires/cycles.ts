import { draw } from "./draws.ts";
import type { QuietHours } from "./quiet-hours.ts";

const HOUR_MS = 3_600_000;

// A cycle's draw is indexed by its instant. These two lie before any date.
const PHASE_DRAW = -(2 ** 53) + 1;
const DELAY_DRAW = -(2 ** 53) + 2;

/** A little short of the last instant that a Date can hold. Nothing is planned beyond it. */
const END_OF_TIME_MS = 8.6e15;

/**
 * A cursor over the instants at which one entity's desire is judged: a beat each `everyMs`, at the entity's own phase.
 * The beats within a quiet spell move to one instant in the hour after it, which also differs by entity, so that
 * neither the half hour nor the morning brings a crowd.
 */
export class Cycles {
  readonly #everyMs: number;
  #phaseMs = 0;
  #delayMs = 0;
  #quiet: QuietHours | undefined;
  /** From the cycle last found up to here, the cycles are the plain beats. */
  #plainUntilMs = 0;

  constructor(everyMs: number) {
    this.#everyMs = everyMs;
  }

  /** Turns to an entity, and finds its first cycle at or after `fromMs`. */
  first(stream: number, quiet: QuietHours | undefined, fromMs: number): number {
    this.#phaseMs = Math.floor(draw(stream, PHASE_DRAW) * this.#everyMs);
    this.#quiet = quiet;
    if (quiet) this.#delayMs = Math.floor(draw(stream, DELAY_DRAW) * Math.min(HOUR_MS, quiet.openMs));
    return this.#from(fromMs);
  }

  /** The cycle that follows the one last found. */
  after(cycleMs: number): number {
    const beatMs = cycleMs + this.#everyMs;
    return beatMs < this.#plainUntilMs ? beatMs : this.#from(cycleMs + 1);
  }

  #from(fromMs: number): number {
    const quiet = this.#quiet;
    const beatMs = this.#beatFrom(fromMs);
    this.#plainUntilMs = quiet ? -Infinity : END_OF_TIME_MS;
    if (!(beatMs < END_OF_TIME_MS)) return Infinity;
    if (!quiet) return beatMs;

    // The first spell whose moved beats are still to come. It may have ended already.
    const pending = quiet.spellFrom(fromMs - this.#delayMs - 1);
    if (beatMs < pending.startMs) {
      this.#plainUntilMs = pending.startMs;
      return beatMs;
    }
    const movedMs = this.#beatFrom(pending.startMs) < pending.endMs ? pending.endMs + this.#delayMs : Infinity;
    const { startMs, endMs } = beatMs < pending.endMs ? pending : quiet.spellFrom(beatMs);
    const cycleMs = Math.min(
      movedMs,
      beatMs < startMs ? beatMs : Math.min(endMs + this.#delayMs, this.#beatFrom(endMs)),
    );

    // On the day that the clocks change, the hour after one spell can run into the next.
    return quiet.spellFrom(cycleMs).startMs <= cycleMs ? this.#from(cycleMs + 1) : cycleMs;
  }

  #beatFrom(fromMs: number): number {
    return Math.ceil((fromMs - this.#phaseMs) / this.#everyMs) * this.#everyMs + this.#phaseMs;
  }
}
