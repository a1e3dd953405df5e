type Methods = Record<string, (...args: unknown[]) => unknown>;

/** The one object that a worker exposes. It passes each call on to a part, in the order that the calls came. */
export class WorkerRoot {
  readonly #loaders: Record<string, () => Promise<object>>;
  readonly #loaded = new Map<string, Promise<object>>();

  constructor(loaders: Record<string, () => Promise<object>>) {
    this.#loaders = loaders;
  }

  async call(part: string, method: string, ...args: unknown[]): Promise<unknown> {
    const loading = this.#loaded.get(part) ?? this.#loaders[part]();
    this.#loaded.set(part, loading);
    return ((await loading) as Methods)[method](...args);
  }
}
