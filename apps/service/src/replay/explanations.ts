import { askWhyEach, type Outcome, type OutcomesArgs, type WhyAnswer, type WhyArgs } from "@ebbline/engine/shard";
import type { Replay } from "./replay.ts";

/** Enough to make round trips a small part of the work, and few enough to keep a page's memory small. */
const CAUSES_A_PAGE = 20_000;
const MOST_OUTCOMES_A_PAGE = 2000;

export type Explanation = Outcome & Pick<WhyAnswer, "causes" | "unexplained" | "plan">;

/** Every outcome with its causes, oldest first. A page costs three round trips, however many outcomes it holds. */
export async function* explanations(
  replay: Replay,
  which: Pick<OutcomesArgs, "outcome" | "entities">,
  how: Pick<WhyArgs, "feature" | "context" | "explain"> & { k: number },
): AsyncGenerator<Explanation[]> {
  const k = Math.min(MOST_OUTCOMES_A_PAGE, Math.ceil(CAUSES_A_PAGE / how.k));
  let after: string | undefined;
  do {
    const { outcomes, next } = await replay.query("outcomes", { ...which, k, after, oldestFirst: true });
    if (outcomes.length === 0) return;
    const answers = await askWhyEach(
      (name, args) => replay.query(name, args),
      outcomes.map(({ entity, type, time }) => ({ ...how, outcome: type, entities: [entity], atMs: Date.parse(time) })),
    );
    yield answers.map(({ causes, unexplained, plan }, at) => ({ ...outcomes[at], causes, unexplained, plan }));
    after = next ?? undefined;
  } while (after !== undefined);
}
