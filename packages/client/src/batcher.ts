import { ProblemError } from "./errors.ts";
import { rowJson } from "./row-json.ts";
import type { Row } from "./wire/events.ts";

export interface BatcherOptions {
  /** The most rows in one request. 10,000 unless set. */
  maxRows?: number;
  /** The most rows that may wait, while the service is slow or away, before `add` refuses. 1,000,000 unless set. */
  maxWaitingRows?: number;
}

interface Waiting {
  line: string;
  resolve(): void;
  reject(error: unknown): void;
}

/** A character takes at most 3 bytes, so a request stays well under the service's limit. */
const MAX_BATCH_CHARACTERS = 4 * 1024 * 1024;

/**
 * Gathers single rows into requests. One request is under way at a time and the rows that come meanwhile make up the
 * next, so a lone row leaves at once, batches grow with the load, and order is kept.
 */
export class Batcher {
  readonly #send: (ndjson: string) => Promise<unknown>;
  readonly #maxRows: number;
  readonly #maxWaitingRows: number;
  readonly #waiting: Waiting[] = [];
  #sending?: Promise<void>;

  constructor(send: (ndjson: string) => Promise<unknown>, options: BatcherOptions = {}) {
    this.#send = send;
    this.#maxRows = options.maxRows ?? 10_000;
    this.#maxWaitingRows = options.maxWaitingRows ?? 1_000_000;
  }

  /** Resolves once the row is durable. A row that the service refuses rejects alone: the others are still stored. */
  add(row: Row): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length >= this.#maxWaitingRows) {
        throw new RangeError(`${this.#waiting.length} rows are waiting to be sent. Await flush() before adding more.`);
      }
      this.#waiting.push({ line: rowJson(row), resolve, reject });
      this.#sending ??= Promise.resolve().then(() => this.#drain());
    });
  }

  /** Resolves once no row is waiting. Failures are reported by `add`. */
  async flush(): Promise<void> {
    await this.#sending;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) await this.#deliver(this.#nextBatch());
    this.#sending = undefined;
  }

  #nextBatch(): Waiting[] {
    let characters = 0;
    const end = this.#waiting.findIndex(({ line }, index) => {
      characters += line.length;
      return index > 0 && (index >= this.#maxRows || characters > MAX_BATCH_CHARACTERS);
    });
    return this.#waiting.splice(0, end < 0 ? this.#waiting.length : end);
  }

  async #deliver(batch: Waiting[]): Promise<void> {
    try {
      await this.#send(batch.map(({ line }) => line).join("\n"));
      for (const { resolve } of batch) resolve();
    } catch (error) {
      if (batch.length > 1 && error instanceof ProblemError && error.problem.row !== undefined) {
        // Nothing of a refused batch is stored, so its halves can be sent afresh until the bad rows stand alone.
        const half = batch.length >> 1;
        await this.#deliver(batch.slice(0, half));
        await this.#deliver(batch.slice(half));
      } else {
        for (const { reject } of batch) reject(error);
      }
    }
  }
}
