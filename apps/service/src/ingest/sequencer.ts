import type { Clock } from "../lifecycle/clock.ts";
import type { Journal } from "../storage/storage.ts";
import { encodeEntry } from "./entry.ts";
import type { Follower } from "./follower.ts";
import type { Counts } from "./key-table.ts";

/** Timers that are this late, with nothing written meanwhile, mean that the process was as good as down. */
const DOWNTIME_MS = 60_000;

const TICK = encodeEntry({ command: { kind: "tick" } });
const RESUME = encodeEntry({ command: { kind: "resume" } });

export interface SequencerContext {
  journal: Journal;
  follower: Follower;
  clock: Clock;
  nextDueMs(): number;
}

/** Gives each entry its time and its place in the journal, after whatever the passing of time calls for. */
export class Sequencer {
  readonly #context: SequencerContext;
  #mustResume: boolean;
  #lastWrittenMs: number;
  #resuming = false;

  constructor(context: SequencerContext) {
    this.#context = context;
    this.#mustResume = context.journal.lastSequence > 0;
    this.#lastWrittenMs = context.clock.nowMs();
  }

  /** Resolves once the entry is durable and applied. */
  write(payload: Uint8Array, silent = false): Promise<Counts> {
    const atMs = this.#context.clock.nowMs();
    // These need no answer of their own: if one fails, so does the entry behind it.
    if (this.#wasDown(atMs)) this.#resume(atMs).catch(() => {});
    // Otherwise the timers that a silent entry happens to run would be silenced with it.
    if (silent) this.#append(TICK, atMs).catch(() => {});
    return this.#append(payload, atMs);
  }

  /** Runs the timers that are due. */
  async tick(): Promise<void> {
    const atMs = this.#context.clock.nowMs();
    await (this.#wasDown(atMs) ? this.#resume(atMs) : this.#append(TICK, atMs));
  }

  /** A restart is downtime, and so is a suspended machine or a disk that refused every write for a while. */
  #wasDown(nowMs: number): boolean {
    if (this.#resuming) return false;
    return this.#mustResume || Math.max(this.#lastWrittenMs, this.#context.nextDueMs()) < nowMs - DOWNTIME_MS;
  }

  #resume(atMs: number): Promise<Counts> {
    this.#resuming = true;
    return this.#append(RESUME, atMs);
  }

  #append(payload: Uint8Array, atMs: number): Promise<Counts> {
    return this.#context.journal.append(payload, atMs).then(
      (sequence) => {
        this.#lastWrittenMs = atMs;
        if (payload === RESUME) this.#resuming = this.#mustResume = false;
        return this.#context.follower.outcome(sequence);
      },
      (error) => {
        this.#resuming = false;
        throw error;
      },
    );
  }
}
