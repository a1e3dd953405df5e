import { formatDuration } from "@ebbline/core";
import { Level, signedTime } from "@ebbline/scheduler/rows";
import type { Measures } from "../batch/measures.ts";
import type { Entity } from "../entities/entity.ts";
import type { Event } from "../entities/event.ts";
import type { Layout } from "../entities/layout.ts";
import { compileCondition, fieldsOf, parseExpression } from "../expressions/index.ts";
import type { Condition, InputMapping } from "../model/model.ts";
import type { Attributes } from "./attributes.ts";
import { type Check, Combination, negation } from "./check.ts";
import type { Score, Scores } from "./scores.ts";
import { Window } from "./window.ts";

type Fading = Condition & { kind: "score" | "within" };
type PlainCondition = Fading | (Condition & { kind: "is" });

/** A score held against a level. Its cell holds the last millisecond at which the score is at the level. */
interface Gate {
  score: Score;
  level: Level;
  cell: number;
}

/** The state behind all of a model's conditions. Flags and desires that name the same one share it. */
export class Conditions {
  readonly gates: Gate[] = [];
  readonly windows: Window[] = [];
  readonly #cells = new Map<string, number>();
  readonly #layout: Layout;
  readonly #measures: Measures;
  readonly #scores: Scores;
  readonly #attributes: Attributes;
  readonly #inputs: InputMapping[];

  constructor(layout: Layout, measures: Measures, scores: Scores, attributes: Attributes, inputs: InputMapping[]) {
    this.#layout = layout;
    this.#measures = measures;
    this.#scores = scores;
    this.#attributes = attributes;
    this.#inputs = inputs;
  }

  compile(condition: Condition): Combination {
    const cells: number[] = [];
    const others: Check[] = [];
    for (const part of partsOf(condition)) {
      if (isFading(part)) cells.push(this.#cellOf(part));
      else if (part.kind === "is") others.push(this.#overAttributes(part.expression));
      else others.push(part.kind === "not" ? negation(this.compile(part.of)) : this.compile(part));
    }
    return new Combination(condition.kind === "all" ? "all" : "any", cells, others);
  }

  observe(entity: Entity, event: Event): void {
    const { windows } = this;
    for (let index = 0; index < windows.length; index++) windows[index].observe(entity, event);
  }

  /** Solves each score's crossing time again, after the scores have changed. */
  refresh(entity: Entity): void {
    const { gates } = this;
    for (let index = 0; index < gates.length; index++) {
      const { score, level, cell } = gates[index];
      entity.set(cell, level.heldUntil(entity.get(score.cell), entity.timeMs, entity.nowMs, entity.get(cell)));
    }
  }

  liveUntilMs(entity: Entity): number {
    let untilMs = -Infinity;
    for (const gate of this.gates) untilMs = Math.max(untilMs, entity.get(gate.cell));
    for (const window of this.windows) untilMs = Math.max(untilMs, window.liveUntilMs(entity));
    return untilMs;
  }

  #cellOf(condition: Fading): number {
    const key = JSON.stringify(condition);
    const cell = this.#cells.get(key) ?? this.#add(condition);
    this.#cells.set(key, cell);
    return cell;
  }

  #add(condition: Fading): number {
    if (condition.kind === "within") {
      const window = new Window(condition, this.#layout, this.#measures);
      this.windows.push(window);
      return window.cell;
    }
    const score = this.#scores.named(condition.score) as Score;
    const cell = this.#layout.cells([condition, score.key], [-Infinity]);
    this.gates.push({ score, level: new Level(score.ratePerMs, condition.atLeast, condition.clearBelow), cell });
    return cell;
  }

  #overAttributes(expression: string): Check {
    const paths = fieldsOf(parseExpression(expression));
    const carrier = this.#inputs.find((input) => paths.some((path) => carries(input, path)));
    const test = compileCondition(expression, carrier ?? this.#inputs[0]);
    const attributes = this.#attributes;
    // Most name what a command sets for a few entities, such as `snoozed`, and have one answer for all the rest.
    const whileUnset = signedTime(
      test(() => undefined),
      Infinity,
    );
    return {
      at(entity, atMs) {
        if (!carrier && !attributes.hasSettings(entity)) return whileUnset;
        const holds = test((name) => attributes.get(entity, name, atMs));
        return signedTime(holds, attributes.steadyThroughMs(entity, atMs));
      },
    };
  }
}

/** Whether a mapping's events give this attribute, or one that it lies inside. */
function carries({ attrs }: InputMapping, path: string): boolean {
  return attrs.some((attr) => `${path}.`.startsWith(`${attr}.`));
}

/** What an `any` or an `all` is made of. Any other condition is its own one part. */
export function partsOf(condition: Condition): Condition[] {
  return condition.kind === "any" || condition.kind === "all" ? condition.of : [condition];
}

/** Whether only an event can begin a condition, so that it has a known end. */
export function isFading(condition: Condition): condition is Fading {
  return condition.kind === "score" || condition.kind === "within";
}

/** The conditions that `any`, `all` and `not` combine, in the order written, and whether each stands under a `not`. */
export function plainConditions(condition: Condition, negated = false): { plain: PlainCondition; negated: boolean }[] {
  if (condition.kind === "not") return plainConditions(condition.of, !negated);
  return "of" in condition
    ? condition.of.flatMap((part) => plainConditions(part, negated))
    : [{ plain: condition, negated }];
}

/** Whether a condition, once it holds, can be ended only by time or a negative weight, and has no memory. */
export function isMonotone(condition: Condition): boolean {
  return plainConditions(condition).every(
    ({ plain, negated }) =>
      !negated && (plain.kind === "within" || (plain.kind === "score" && plain.clearBelow === undefined)),
  );
}

export function describeCondition(condition: PlainCondition): string {
  if (condition.kind === "is") return condition.expression;
  if (condition.kind === "score") {
    const hysteresis = condition.clearBelow === undefined ? "" : `, until it is below ${condition.clearBelow}`;
    return `${condition.score} is at least ${condition.atLeast}${hysteresis}`;
  }
  const { count, distinct, withinMs, where } = condition;
  const events = count === 1 ? "an event" : `${count} events`;
  const what = distinct === undefined ? events : `${count} distinct ${distinct}`;
  return `${what} within ${formatDuration(withinMs)}${where === undefined ? "" : ` where ${where}`}`;
}
