import { conduct, conductSync } from "../generators.ts";
import type { Model } from "../model/model.ts";
import { fit, type Learned } from "./fit/fit.ts";
import type { LearnStepArgs, LearnStepPartial, RoundReply, RoundRequest } from "./protocol.ts";

export interface LearnOptions {
  /** Tells this fit from any other that may reach the same shards. A shard serves only the one that began last. */
  run?: string;
  /** Called after each round with the share of the work that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

type Stepping<Result> = Generator<LearnStepArgs, Result, LearnStepPartial[]>;

/**
 * Fits links, kernels and background rates to the history that shards hold. `ask` runs the query `learnStep` on all
 * of them. Nothing changes until the result's `outcomes` are given to the command `setLinks`.
 */
export async function learn(
  model: Model,
  ask: (args: LearnStepArgs) => Promise<LearnStepPartial[]>,
  options: LearnOptions = {},
): Promise<Learned> {
  try {
    return await conduct(stepsOfFit(model, options), ask);
  } finally {
    // If the shards cannot be reached, the error that ended the fit says so already.
    await ask(closing(options)).catch(() => undefined);
  }
}

/** `learn`, for shards on this thread. */
export function learnSync(
  model: Model,
  ask: (args: LearnStepArgs) => LearnStepPartial[],
  options: LearnOptions = {},
): Learned {
  try {
    return conductSync(stepsOfFit(model, options), ask);
  } finally {
    ask(closing(options));
  }
}

function* stepsOfFit(model: Model, { run = "", onProgress }: LearnOptions): Stepping<Learned> {
  let done = 0;
  let roundsLeft = Infinity;
  const rounds = fit(model, (most) => {
    roundsLeft = most;
  });
  let next = rounds.next();
  for (let round = 0; !next.done; round++) {
    const replies = yield* stepsOfRound(run, round, next.value);
    done += (1 - done) / Math.max(1, roundsLeft--);
    next = rounds.next(replies);
    onProgress?.(next.done ? 1 : done);
  }
  return next.value;
}

function* stepsOfRound(run: string, round: number, request: RoundRequest): Stepping<RoundReply[]> {
  const replies = new Map<number, RoundReply>();
  let partials = yield { run, round, request, answered: [] };
  while (true) {
    for (const { firstSlot, reply } of partials) if (reply !== undefined) replies.set(firstSlot, reply);
    if (replies.size === partials.length) return [...replies].sort(([a], [b]) => a - b).map(([, reply]) => reply);
    partials = yield { run, round, answered: [...replies.keys()] };
  }
}

function closing({ run = "" }: LearnOptions): LearnStepArgs {
  return { run, round: 0, request: { name: "close" }, answered: [] };
}
