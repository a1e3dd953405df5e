import { fromPlainError, type PlainError, toPlainError } from "./thrown.ts";

/** One item's answer. A failure must not spoil the others that shared its call. */
export type Settled<Result> = { value: Result; error?: undefined } | { error: PlainError };

export function failure(thrown: unknown): Settled<never> {
  return { error: toPlainError(thrown) };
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
        if (settled.error) waiting[index].reject(fromPlainError(settled.error));
        else waiting[index].resolve(settled.value);
      });
    } catch (error) {
      for (const { reject } of waiting) reject(error);
    }
  }
}
