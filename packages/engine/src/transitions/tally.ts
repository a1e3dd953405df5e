import type { Entity } from "../entities/entity.ts";
import { positionOfLabel } from "./labels.ts";
import type { Firing, Label, TransitionSink } from "./sink.ts";

export type TransitionCount = Label & { count: number };

/** Counts transitions by what they announce, and passes them on if anything else wants them. */
export class Tally implements TransitionSink {
  readonly #labels: Label[] = [];
  readonly #counts: number[] = [];
  readonly #next: TransitionSink | undefined;

  constructor(next?: TransitionSink) {
    this.#next = next;
  }

  announce(entity: Entity, label: Label, mayRepeat: boolean, firing?: () => Firing): void {
    const position = positionOfLabel(this.#labels, label);
    if (position === this.#counts.length) this.#counts.push(0);
    this.#counts[position]++;
    this.#next?.announce(entity, label, mayRepeat, firing);
  }

  counts(): TransitionCount[] {
    return this.#labels.map((label, index) => ({ ...label, count: this.#counts[index] }));
  }
}
