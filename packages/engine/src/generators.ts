// Work that pauses, or that asks for something, is written once as a generator. These run one to its end.

/** Runs long work with no pause. */
export function completed<Result>(work: Generator<unknown, Result>): Result {
  return conductSync(work, () => undefined);
}

/** Sends each request that `work` yields to `ask`, and gives the reply back to it. */
export async function conduct<Request, Result, Reply>(
  work: Generator<Request, Result, Reply>,
  ask: (request: Request) => Promise<Reply>,
): Promise<Result> {
  let step = work.next();
  while (!step.done) step = work.next(await ask(step.value));
  return step.value;
}

/** `conduct`, for replies that need no waiting. */
export function conductSync<Request, Result, Reply>(
  work: Generator<Request, Result, Reply>,
  ask: (request: Request) => Reply,
): Result {
  let step = work.next();
  while (!step.done) step = work.next(ask(step.value));
  return step.value;
}
