import { ServiceError } from "../service-error.ts";
import { type Part, type PartName, parts } from "./parts.ts";
import { WorkerRoot } from "./worker-root.ts";

/** An object's methods as seen from another thread. Wrap an argument or a result in Comlink's `transfer` to move it. */
export type Remote<Host> = {
  [Method in keyof Host]: Host[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** One worker, for as long as it lives. */
export interface Thread {
  call(part: string, method: string, ...args: unknown[]): Promise<unknown>;
  /** Resolves once the worker has died or been stopped. From then on every call, waiting or new, rejects with this. */
  readonly ended: Promise<WorkerEndedError>;
  /** Ends the worker, even in the middle of a loop. */
  stop(cause?: unknown): void;
}

export interface Pool {
  readonly size: number;
  /** A worker with no state. At most `size` run at a time: start another when one has ended. */
  start(): Thread;
  /** Runs work that cannot pause on a worker beyond `size`, where it holds up no shard. It may wait its turn. */
  borrow<Result>(work: (thread: Thread) => Promise<Result>): Promise<Result>;
  /** The same for a job that may take minutes, which nothing borrowed waits for. Such jobs run one at a time. */
  reserve: Pool["borrow"];
  close(): Promise<void>;
}

export class WorkerEndedError extends Error {
  override readonly name = "WorkerEndedError";

  constructor(cause?: unknown) {
    super(cause instanceof Error ? `A worker thread died: ${cause.message}` : "The worker was stopped.", { cause });
  }
}

/** Gives a thread to `work` and then stops it. It holds no state, so if it dies the caller can simply try again. */
export async function lend<Result>(thread: Thread, work: (thread: Thread) => Promise<Result>): Promise<Result> {
  try {
    return await work(thread);
  } catch (cause) {
    if (!(cause instanceof WorkerEndedError)) throw cause;
    const message = `The work was cut short, and can be tried again. ${cause.message}`;
    throw new ServiceError("unavailable", message, { retryAfterMs: 1_000, cause });
  } finally {
    thread.stop();
  }
}

/** Typed calls to one of a worker's parts. */
export function partOf<Name extends PartName>(thread: Thread, name: Name): Remote<Part<Name>> {
  return new Proxy({} as Remote<Part<Name>>, {
    // With a `then` it would pass for a promise, and could not be returned from an async function.
    get: (_, method: string) => (method === "then" ? undefined : thread.call.bind(thread, name, method)),
  });
}

/** A thread over any way of making calls. It rejects the calls that an ended worker would leave waiting for ever. */
export class WatchedThread implements Thread {
  readonly ended: Promise<WorkerEndedError>;
  readonly #send: Thread["call"];
  readonly #release: () => void;
  readonly #waiting = new Set<(error: Error) => void>();
  #announceEnd!: (error: WorkerEndedError) => void;
  #end?: WorkerEndedError;

  constructor(send: Thread["call"], release: () => void) {
    this.#send = send;
    this.#release = release;
    this.ended = new Promise((resolve) => {
      this.#announceEnd = resolve;
    });
  }

  call(part: string, method: string, ...args: unknown[]): Promise<unknown> {
    if (this.#end) return Promise.reject(this.#end);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#send(part, method, ...args)
        .then(resolve, reject)
        .then(() => this.#waiting.delete(reject));
    });
  }

  stop(cause?: unknown): void {
    if (this.#end) return;
    this.#end = new WorkerEndedError(cause);
    this.#release();
    this.#announceEnd(this.#end);
    for (const reject of this.#waiting) reject(this.#end);
    this.#waiting.clear();
  }
}

/** Workers that run on the calling thread: for jobs too small to repay starting one, and for simulation. */
export function inlinePool(size: number): Pool {
  const start = (): Thread => {
    const root = new WorkerRoot(parts);
    return new WatchedThread(root.call.bind(root), () => {});
  };
  const borrow: Pool["borrow"] = (work) => lend(start(), work);
  return { size, start, borrow, reserve: borrow, close: async () => {} };
}
