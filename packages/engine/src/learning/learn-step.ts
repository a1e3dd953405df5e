import { InputError } from "../errors.ts";
import type { Query } from "../queries/query.ts";
import type { LearningState } from "./evidence/frozen-history.ts";
import { Session } from "./evidence/session.ts";
import type { LearnStepArgs, LearnStepPartial, RoundReply, Work } from "./protocol.ts";

/** About 10 ms. The engine reads no clock, so it counts work. */
const WORK_A_STEP = 1_000_000;

interface Run {
  id: string;
  session: Session;
  round: number;
  work?: Work<RoundReply>;
  reply?: RoundReply;
}

/** Kept beside the shards, not in them: a fit under way is no part of their state, and no snapshot holds it. */
const runs = new WeakMap<LearningState, Run>();

/**
 * Does a little of one round of a fit. Being an ordinary query, it reaches shards however they are hosted, and other
 * reads and writes run between its steps. A step that is sent twice does no harm.
 */
export const learnStep: Query<LearningState, LearnStepArgs, LearnStepPartial, LearnStepPartial[]> = {
  partial(state, { run: id, round, request, answered }, nowMs) {
    const firstSlot = state.slots.from;
    if (request?.name === "open" && runs.get(state)?.id !== id) {
      runs.set(state, { id, session: new Session(state), round: -1 });
    }
    const run = runs.get(state);
    if (request?.name === "close") {
      if (run?.id === id) runs.delete(state);
      return { firstSlot, reply: null };
    }
    if (run?.id !== id) {
      const message = "Learning was cut short by another fit, a change of model or a restart. Start it again.";
      throw new InputError("learning_interrupted", message);
    }
    if (request && round > run.round) {
      run.round = round;
      run.work = run.session.answer(request, nowMs);
      run.reply = undefined;
    }
    advance(run);
    return { firstSlot, reply: answered.includes(firstSlot) ? undefined : run.reply };
  },

  merge: (partials) => partials,
};

function advance(run: Run): void {
  for (let done = 0; run.work && done < WORK_A_STEP; ) {
    const step = run.work.next();
    if (step.done) {
      run.reply = step.value;
      run.work = undefined;
    } else done += step.value;
  }
}
