import type { Exposure, Plan, RoundReply, RoundRequest, Timelines, Work } from "../protocol.ts";
import { buildDesign } from "./build-design.ts";
import { takeCensus } from "./census.ts";
import { findCompany } from "./company.ts";
import { shareCredit } from "./credit.ts";
import { Design } from "./design.ts";
import { measureExposure } from "./exposure.ts";
import { FrozenHistory, type LearningState } from "./frozen-history.ts";
import { Roles } from "./roles.ts";
import { TimelineWriter } from "./timelines.ts";
import { type Watch, watchOf } from "./watch.ts";
import { weigh } from "./weigh.ts";

/** In one shard, over all outcomes. At 24 bytes each, and room to grow, they take up to 1.8 GB. */
const MOST_ENTRIES = 50_000_000;

/** One shard's part in one fit. */
export class Session {
  readonly #state: LearningState;
  #history: FrozenHistory;
  readonly #outcomes: { design: Design; roles: Roles }[] = [];
  #reachMs = 0;

  constructor(state: LearningState) {
    this.#state = state;
    this.#history = new FrozenHistory(state.slots, []);
  }

  *answer(request: RoundRequest, nowMs: number): Work<RoundReply> {
    switch (request.name) {
      case "open":
        this.#history = new FrozenHistory(this.#state.slots, request.relatedBy);
        yield* this.#history.copy(this.#state.attribution, nowMs);
        return yield* takeCensus(this.#history);
      case "lend":
        return yield* this.#history.lend(request.ids);
      case "prepare":
        return yield* this.#prepare(request.plan, request.borrowed);
      case "credit":
        return yield* this.#forEachOutcome((design, at) => {
          if (request.fresh) for (const subject of design.subjects) subject.background = undefined;
          return shareCredit(design, request.rates[at]);
        });
      case "weigh":
        return yield* this.#forEachOutcome((design, at) => weigh(design, request.trials[at], this.#reachMs));
      case "accompany":
        return yield* this.#forEachOutcome((design, at) => {
          const { rates, links } = request.outcomes[at];
          return findCompany(design, this.#outcomes[at].roles, rates, links);
        });
      case "close":
        return null;
    }
  }

  *#prepare(plan: Plan, borrowed: Timelines[]): Work<Exposure[]> {
    const scopes = new Map<string, { timelines: Timelines; watch: Watch }>();
    const exposures: Exposure[] = [];
    let entriesLeft = MOST_ENTRIES;
    this.#reachMs = plan.reachMs;
    for (const outcome of plan.outcomes) {
      const serves = this.#history.serves(outcome);
      const key = JSON.stringify(serves && outcome.scope);
      let scope = scopes.get(key);
      if (!scope) {
        const timelines = serves
          ? yield* this.#history.inScope(outcome.scope, borrowed)
          : new TimelineWriter().timelines;
        scope = { timelines, watch: yield* watchOf(timelines, plan) };
        scopes.set(key, scope);
      }
      const roles = new Roles(scope.timelines, outcome);
      const design = new Design(outcome, plan);
      yield 10 * scope.timelines.featureNames.length;
      yield* buildDesign(design, roles, scope.watch, entriesLeft);
      entriesLeft -= design.entries;
      exposures.push(yield* measureExposure(roles, scope.watch, outcome));
      this.#outcomes.push({ design, roles });
    }
    return exposures;
  }

  *#forEachOutcome<Reply>(work: (design: Design, at: number) => Work<Reply>): Work<Reply[]> {
    const replies: Reply[] = [];
    for (const [at, { design }] of this.#outcomes.entries()) {
      replies.push(yield* work(design, at));
      yield 3 * (design.layout.terms + design.layout.cells);
    }
    return replies;
  }
}
