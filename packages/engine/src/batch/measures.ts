import type { Condition, Expression, Model } from "../model/model.ts";

/** A number worked out for each event. */
export type NumberMeasure =
  /** 0 where `where` fails. With no `weight`, the event's own. */
  | { kind: "weight"; weight?: Expression; where?: Expression }
  /** A 52-bit hash of the field's text. NaN where it is blank or `where` fails. */
  | { kind: "hash"; field: string; where?: Expression };

/**
 * Everything that a model asks about an event, each distinct question once. Decoding answers them into a batch, so
 * that applying it evaluates no expression and cannot fail.
 */
export class Measures {
  readonly numbers: NumberMeasure[] = [];
  readonly tests: Expression[] = [];
  /** The attributes that events set, and the fields that they show, over all inputs. */
  readonly attrs: string[];
  readonly shown: string[];

  constructor(model: Model) {
    this.attrs = [...new Set(model.inputs.flatMap((input) => input.attrs))];
    this.shown = [...new Set(model.inputs.flatMap((input) => input.show))];
    for (const { weight, where } of model.scores) this.weight(weight, where);
    for (const flag of model.flags) this.#addCondition(flag.condition);
    for (const desire of model.desires) {
      for (const { weight, where } of desire.bumps) this.weight(weight, where);
      if (desire.resetOn !== undefined) this.test(desire.resetOn);
      if (desire.while) this.#addCondition(desire.while);
    }
    if (model.outcomes.length > 0) this.weight();
  }

  /** The position of a weight among `numbers`. */
  weight(weight?: Expression, where?: Expression): number {
    return positionIn(this.numbers, { kind: "weight", weight, where });
  }

  /** The position of a field's hash among `numbers`. */
  hash(field: string, where?: Expression): number {
    return positionIn(this.numbers, { kind: "hash", field, where });
  }

  /** The position of a yes-or-no question among `tests`. */
  test(expression: Expression): number {
    return positionIn(this.tests, expression);
  }

  #addCondition(condition: Condition): void {
    if (condition.kind === "not") this.#addCondition(condition.of);
    else if ("of" in condition) for (const part of condition.of) this.#addCondition(part);
    else if (condition.kind !== "within") return;
    else if (condition.distinct !== undefined) this.hash(condition.distinct, condition.where);
    else if (condition.where !== undefined) this.test(condition.where);
  }
}

function positionIn<Item>(items: Item[], item: Item): number {
  const text = JSON.stringify(item);
  const position = items.findIndex((other) => JSON.stringify(other) === text);
  return position >= 0 ? position : items.push(item) - 1;
}
