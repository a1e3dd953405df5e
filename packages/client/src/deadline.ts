/** A signal that aborts when the caller's does, or when the time runs out. It holds nothing once it has ended. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #outer?: AbortSignal;
  readonly #followOuter = (): void => this.#controller.abort(this.#outer?.reason);
  #timer?: ReturnType<typeof setTimeout>;

  constructor(outer?: AbortSignal) {
    this.#outer = outer;
    if (outer?.aborted) this.#followOuter();
    outer?.addEventListener("abort", this.#followOuter);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Allows this long from now, in place of what was left. */
  allow(ms: number): void {
    clearTimeout(this.#timer);
    if (ms === Number.POSITIVE_INFINITY) return;
    this.#timer = setTimeout(() => this.#controller.abort(new Error(`nothing came for ${ms} ms`)), ms);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#outer?.removeEventListener("abort", this.#followOuter);
  }
}
