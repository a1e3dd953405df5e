import { confirmationCredits } from "@ebbline/core";
import { InputError } from "../../errors.ts";
import type { OutcomeDefinition } from "../../model/model.ts";
import { didYouMean } from "../../model/nearest.ts";
import type { TimeFormat } from "../../table/table.ts";
import type { FeedbackCommand, FittedOutcome, Verdict } from "../commands.ts";
import { OutcomeLinks } from "./outcome-links.ts";
import type { Judgement } from "./tallies.ts";

/** Estimates, with the tallies that a verdict joins. */
const BYTES_A_VERDICT = 800;
const BYTES_A_FITTED_LINK = 250;

export interface LinkBookState {
  fitted: FittedOutcome[];
  judgements: Judgement[];
}

/** The links of every outcome, and the verdicts that moved them. */
export class LinkBook {
  /** As the model has them, by the name that it gives. They take no feedback, because "*" serves many types. */
  readonly #modelled: Map<string, OutcomeLinks>;
  /** For each type of outcome that has been fitted or judged. */
  readonly #learned = new Map<string, OutcomeLinks>();
  readonly #judgements = new Map<string, Judgement>();
  /** The verdicts that name an entity, as the outcome's or the cause's. */
  readonly #byEntity = new Map<string, Set<Judgement>>();
  readonly #timeFormat: TimeFormat;
  #fittedLinks = 0;

  constructor(definitions: OutcomeDefinition[], timeFormat: TimeFormat) {
    this.#timeFormat = timeFormat;
    this.#modelled = new Map(
      definitions.map((definition) => [definition.name, new OutcomeLinks(definition, timeFormat)]),
    );
  }

  get bytesUsed(): number {
    return this.#judgements.size * BYTES_A_VERDICT + this.#fittedLinks * BYTES_A_FITTED_LINK;
  }

  /** The model's outcomes, "*" included, and the types that have learned something. */
  names(): string[] {
    return [...new Set([...this.#modelled.keys(), ...this.#learned.keys()])].sort();
  }

  /** Throws an `InputError` if the model has no such outcome. */
  of(outcome: string): OutcomeLinks {
    const links = this.#find(outcome);
    if (links) return links;
    const advice = didYouMean(String(outcome), this.#modelled.keys()) || " Add it under `outcomes`.";
    throw new InputError("unknown_outcome", `The model has no outcome ${JSON.stringify(outcome)}.${advice}`, {
      outcome,
    });
  }

  verdict(outcome: string, entity: string, outcomeMs: number, ref: string): Verdict | undefined {
    return this.#byEntity.has(entity)
      ? this.#judgements.get(keyOf({ outcome, entity, outcomeMs, cause: { ref } }))?.verdict
      : undefined;
  }

  judge({ outcome, entity, outcomeMs, cause, verdict }: FeedbackCommand): void {
    const earlier = this.#judgements.get(keyOf({ outcome, entity, outcomeMs, cause }));
    if (earlier?.verdict === verdict) return;
    if (earlier) this.#remove(earlier);
    const links = this.#find(outcome);
    if (!links || verdict === "withdraw") return;
    const strengths = cause.features.map((feature) => links.strength(entity, feature));
    const credits = verdict === "confirm" ? confirmationCredits(strengths) : strengths.map(() => 0);
    this.#add({ outcome, entity, outcomeMs, cause, verdict, credits });
  }

  setFitted(outcomes: FittedOutcome[]): void {
    for (const fitted of outcomes) {
      const before = this.#find(fitted.outcome);
      if (!before) continue;
      this.#learned.set(fitted.outcome, new OutcomeLinks(before.definition, this.#timeFormat, fitted));
      this.#fittedLinks += fitted.links.length - (before.fitted?.links.length ?? 0);
    }
    const refitted = new Set(outcomes.map((fitted) => fitted.outcome));
    for (const judgement of this.#judgements.values()) {
      if (refitted.has(judgement.outcome)) this.#learned.get(judgement.outcome)?.add(judgement);
    }
  }

  /** Takes back every verdict that names the entity. */
  erase(entity: string): void {
    for (const judgement of this.#byEntity.get(entity) ?? []) this.#remove(judgement);
  }

  state(): LinkBookState {
    const fitted = this.names().flatMap((name) => this.#learned.get(name)?.fitted ?? []);
    return { fitted, judgements: [...this.#judgements.values()] };
  }

  restore({ fitted, judgements }: LinkBookState): void {
    for (const held of [this.#learned, this.#judgements, this.#byEntity]) held.clear();
    this.#fittedLinks = 0;
    this.setFitted(fitted);
    for (const judgement of judgements) this.#add(judgement);
  }

  #find(outcome: string): OutcomeLinks | undefined {
    return this.#learned.get(outcome) ?? this.#modelled.get(outcome) ?? this.#modelled.get("*");
  }

  #add(judgement: Judgement): void {
    const { outcome } = judgement;
    const definition = this.#find(outcome)?.definition;
    if (!definition) return;
    const links = this.#learned.get(outcome) ?? new OutcomeLinks(definition, this.#timeFormat);
    links.add(judgement);
    this.#learned.set(outcome, links);
    this.#judgements.set(keyOf(judgement), judgement);
    for (const entity of [judgement.entity, judgement.cause.entity]) {
      this.#byEntity.set(entity, (this.#byEntity.get(entity) ?? new Set<Judgement>()).add(judgement));
    }
  }

  #remove(judgement: Judgement): void {
    const links = this.#learned.get(judgement.outcome);
    links?.remove(judgement);
    if (links?.isAsModelled) this.#learned.delete(judgement.outcome);
    this.#judgements.delete(keyOf(judgement));
    for (const entity of [judgement.entity, judgement.cause.entity]) {
      const naming = this.#byEntity.get(entity);
      naming?.delete(judgement);
      if (naming?.size === 0) this.#byEntity.delete(entity);
    }
  }
}

function keyOf(judged: { outcome: string; entity: string; outcomeMs: number; cause: { ref: string } }): string {
  return JSON.stringify([judged.outcome, judged.entity, judged.outcomeMs, judged.cause.ref]);
}
