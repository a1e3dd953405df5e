import { createKernel, kernelAreaMs, linkInterval, linkStrength } from "@ebbline/core";
import { Scoring } from "@ebbline/segment-index";
import { compileCondition } from "../../expressions/index.ts";
import { memberOf } from "../../expressions/values.ts";
import type { OutcomeDefinition, Value } from "../../model/model.ts";
import type { TimeFormat } from "../../table/table.ts";
import type { CauseKernel, Link } from "../answers.ts";
import type { FittedOutcome } from "../commands.ts";
import { type Judgement, Tallies } from "./tallies.ts";

/** Whose feedback it is: an entity's, or undefined for everyone's. */
type Learner = string | undefined;
type Context = Record<string, Value>;

const MOST_CONTEXTS = 64;
const NO_EVIDENCE = { hits: 0, trials: 0, confirmed: 0 };

/** What is in force for one type of outcome: the model, under what was fitted, moved by feedback. */
export class OutcomeLinks {
  readonly definition: OutcomeDefinition;
  readonly fitted: FittedOutcome | undefined;
  readonly kernels: CauseKernel[];
  readonly backgroundPerMs: number | undefined;
  /** Before any feedback, and with no rules. */
  readonly start: Scoring;
  readonly #areasMs: Map<string, number>;
  readonly #conditions: ((context: Context) => boolean)[];
  readonly #tallies = new Map<Learner, Tallies>();
  /** By the rules that hold. Handing out the same object again is what lets the index keep its bounds. */
  readonly #scorings = new Map<Learner, Map<string, Scoring>>();

  constructor(definition: OutcomeDefinition, timeFormat: TimeFormat, fitted?: FittedOutcome) {
    const kernels = new Map([...definition.causes, ...(fitted?.kernels ?? [])].map((cause) => [cause.type, cause]));
    const direct = fitted?.links.filter((link) => link.via === undefined) ?? [];
    this.definition = definition;
    this.fitted = fitted;
    this.kernels = [...kernels.values()];
    this.backgroundPerMs = fitted?.backgroundPerMs ?? definition.backgroundPerMs;
    this.start = new Scoring({
      kernels: this.kernels.map(({ type, kernel }) => [type, createKernel(kernel)]),
      links: [...definition.links, ...direct].map(({ feature, strength }) => [feature, strength]),
      prior: fitted?.prior ?? definition.prior,
      rules: [],
    });
    this.#areasMs = new Map(this.kernels.map(({ type, kernel }) => [type, kernelAreaMs(kernel)]));
    this.#conditions = definition.rules.map(({ where }) => overContext(where, timeFormat));
  }

  /** True until something is fitted or judged. */
  get isAsModelled(): boolean {
    return !this.fitted && this.#tallies.size === 0;
  }

  /** The area under the kernel of a type of cause. */
  areaMs(type: string): number {
    return this.#areasMs.get(type) ?? this.#areasMs.get("*") ?? Infinity;
  }

  /** The entities whose links differ from the global ones. */
  learners(): string[] {
    return [...this.#tallies.keys()].filter((learner) => learner !== undefined);
  }

  learnsAlone(entity: string): boolean {
    return this.#tallies.has(entity);
  }

  /** How an outcome of this entity scores its causes. */
  scoring(entity: string | undefined, context: Context = {}): Scoring {
    const learner = this.#tallies.has(entity) ? entity : undefined;
    const holding = this.#conditions.map((holds) => holds(context));
    const key = holding.map(Number).join("");
    const cached = this.#scorings.get(learner) ?? new Map<string, Scoring>();
    let scoring = cached.get(key);
    if (!scoring) {
      const features = [...(this.#tallies.get(learner)?.byFeature.keys() ?? [])];
      scoring = this.start.with({
        links: features.map((feature) => [feature, this.strength(learner, feature)]),
        rules: this.definition.rules.filter((_, at) => holding[at]),
      });
      if (cached.size === MOST_CONTEXTS) cached.clear();
      this.#scorings.set(learner, cached.set(key, scoring));
    }
    return scoring;
  }

  strength(entity: string | undefined, feature: string): number {
    const tally = this.#tallies.get(this.#learnerOf(entity))?.byFeature.get(feature);
    return tally ? linkStrength(this.start.strength(feature), tally) : this.start.strength(feature);
  }

  /** Every link that the model, the fit or feedback names. */
  list(outcome: string, entity: string | undefined): Link[] {
    const tallies = this.#tallies.get(this.#learnerOf(entity))?.byFeature;
    const fits = new Map(this.fitted?.links.map((link) => [link.feature, link]));
    const named = this.definition.links.map((link) => link.feature);
    return [...new Set([...named, ...fits.keys(), ...(tallies?.keys() ?? [])])].map((feature) => {
      const fit = structuredClone(fits.get(feature));
      const evidence = tallies?.get(feature) ?? NO_EVIDENCE;
      const { strength, interval } =
        fit && evidence.trials === 0
          ? fit
          : {
              strength: this.strength(entity, feature),
              interval: linkInterval(this.start.strength(feature), evidence),
            };
      const { confirmed, trials } = evidence;
      const verdicts = { confirmed, rejected: trials - confirmed };
      return { outcome, feature, exposures: 0, significant: false, ...fit, strength, interval, ...verdicts };
    });
  }

  add(judgement: Judgement): void {
    const learner = this.#learnerOf(judgement.entity);
    const tallies = this.#tallies.get(learner) ?? new Tallies();
    tallies.add(judgement);
    this.#tallies.set(learner, tallies);
    this.#scorings.delete(learner);
  }

  remove(judgement: Judgement): void {
    const learner = this.#learnerOf(judgement.entity);
    const tallies = this.#tallies.get(learner);
    tallies?.remove(judgement);
    if (tallies?.byFeature.size === 0) this.#tallies.delete(learner);
    this.#scorings.delete(learner);
  }

  #learnerOf(entity: string | undefined): Learner {
    return this.definition.learn === "entity" ? entity : undefined;
  }
}

function overContext(where: string | undefined, timeFormat: TimeFormat): (context: Context) => boolean {
  if (where === undefined) return () => true;
  const holds = compileCondition(where, timeFormat);
  return (context) => holds((name) => memberOf(context, name));
}
