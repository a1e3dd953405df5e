import { fromPlainError, type PlainError, toPlainError } from "./thrown.ts";

/** It stands in for one item's result, so that the others that shared the call still get theirs. */
export interface Failure {
  thrown: PlainError;
}

export type Settled<Result> = Result | Failure;

export function failure(thrown: unknown): Failure {
  return { thrown: toPlainError(thrown) };
}

export function isFailure(settled: unknown): settled is Failure {
  return typeof settled === "object" && settled !== null && "thrown" in settled;
}

interface Waiting<Result> {
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Sends all the items of one event-loop turn in one call, since a call to a worker costs more than a small item. */
export class TurnBatch<Item, Result> {
  readonly #send: (items: Item[]) => Promise<Settled<Result>[]>;
  #items: Item[] = [];
  #waiting: Waiting<Result>[] = [];

  constructor(send: (items: Item[]) => Promise<Settled<Result>[]>) {
    this.#send = send;
  }

  add(item: Item): Promise<Result> {
    if (this.#items.push(item) === 1) setImmediate(() => this.#flush());
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  async #flush(): Promise<void> {
    const [items, waiting] = [this.#items, this.#waiting];
    [this.#items, this.#waiting] = [[], []];
    try {
      (await this.#send(items)).forEach((settled, index) => {
        if (isFailure(settled)) waiting[index].reject(fromPlainError(settled.thrown));
        else waiting[index].resolve(settled);
      });
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
}
