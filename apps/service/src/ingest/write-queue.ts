import pDefer, { type DeferredPromise } from "p-defer";
import { ServiceError } from "../service-error.ts";

/** What a waiting request keeps alive besides its bytes. */
const REQUEST_BYTES = 4 << 10;

/** Counts what the writes under way hold in memory, and refuses more than it should. */
export class WriteQueue {
  bytes = 0;
  readonly #mostBytes: number;
  #emptied?: DeferredPromise<void>;
  #paused?: Promise<unknown>;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** Runs a write that holds `bytes`. It may `resize` its share, which can refuse it too. */
  async hold<Result>(bytes: number, write: (resize: (bytes: number) => void) => Promise<Result>): Promise<Result> {
    while (this.#paused) await this.#paused;
    let held = 0;
    const resize = (wanted: number): void => {
      const others = this.bytes - held;
      const share = wanted + REQUEST_BYTES;
      // A write with few others about always has room, or one near the body limit might never get in.
      if (share > held && others + share > this.#mostBytes && others > this.#mostBytes / 2) {
        const message = "Writes are arriving faster than they can be stored. Retry shortly.";
        throw new ServiceError("overloaded", message, { retryAfterMs: 1_000 });
      }
      held = share;
      this.bytes = others + share;
    };
    resize(bytes);
    try {
      return await write(resize);
    } finally {
      this.bytes -= held;
      if (this.bytes === 0) {
        this.#emptied?.resolve();
        this.#emptied = undefined;
      }
    }
  }

  /** Resolves once no write is under way. Admit none meanwhile. */
  async drain(): Promise<void> {
    while (this.#paused) await this.#paused;
    await this.#empty();
  }

  /** Runs `work` once the writes under way have ended. Later ones wait for it. One call at a time. */
  async pause<Result>(work: () => Promise<Result>): Promise<Result> {
    const resumed = pDefer<void>();
    this.#paused = resumed.promise;
    try {
      await this.#empty();
      return await work();
    } finally {
      this.#paused = undefined;
      resumed.resolve();
    }
  }

  async #empty(): Promise<void> {
    if (this.bytes === 0) return;
    this.#emptied ??= pDefer();
    await this.#emptied.promise;
  }
}
