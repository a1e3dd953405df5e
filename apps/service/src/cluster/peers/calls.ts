/** Numbers one member's calls to another. Each call tells of those that have closed since the one before it. */
export class Outgoing {
  #next = 0;
  readonly #closed: number[] = [];

  async number<Result>(call: (id: number, closed: number[]) => Promise<Result>): Promise<Result> {
    const id = this.#next++;
    try {
      return await call(id, this.#closed.splice(0));
    } finally {
      this.#closed.push(id);
    }
  }
}

/**
 * One member's calls, as another receives them: in any order, and any number of times. What is noted of a call is kept
 * until its caller has the reply, so a repeat finds it however late, and no more is kept than there were calls at once.
 */
export class Incoming<Notes> {
  #next = 0;
  /** An earlier number that is not here is closed. */
  readonly #open = new Map<number, Partial<Notes>>();

  /** The call's notes, which start empty. Undefined if it is closed, and this is a copy that was held up on the way. */
  take(id: number, closed: number[] = []): Partial<Notes> | undefined {
    while (this.#next <= id) this.#open.set(this.#next++, {});
    for (const each of closed) this.#open.delete(each);
    return this.#open.get(id);
  }
}
