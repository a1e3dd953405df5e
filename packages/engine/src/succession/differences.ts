import { compareText } from "../compare-text.ts";
import type { Entity } from "../entities/entity.ts";
import { Best } from "../queries/paging.ts";
import type { Label, TransitionSink } from "../transitions/sink.ts";

const NAMED_ENTITIES = 10;

/** The entities whose flag a change of model raises, or clears. */
export interface Difference extends Label {
  count: number;
  /** The first few, by id. */
  entities: string[];
}

type Affected = Pick<Difference, "count" | "entities">;
export type FlagChanges = Record<string, { raised: Affected; cleared: Affected }>;

/** Counts the transitions that pass through it. */
export class Differences implements TransitionSink {
  readonly #byLabel = new Map<Label, { count: number; first: Best<string> }>();
  readonly #next: TransitionSink;

  constructor(next: TransitionSink) {
    this.#next = next;
  }

  announce(entity: Entity, label: Label, mayRepeat: boolean): void {
    const seen = this.#byLabel.get(label) ?? { count: 0, first: new Best({ k: NAMED_ENTITIES }, compareText) };
    this.#byLabel.set(label, seen);
    seen.count++;
    seen.first.offer(entity.id);
    this.#next.announce(entity, label, mayRepeat);
  }

  list(): Difference[] {
    return [...this.#byLabel].map(([{ name, kind }, { count, first }]) => ({
      name,
      kind,
      count,
      entities: first.items(),
    }));
  }
}

/** Every shard's differences, by flag. A flag that differs for no entity is left out. */
export function flagChangesOf(differences: Difference[]): FlagChanges {
  const affected = (name: string, kind: Label["kind"]): Affected => {
    const parts = differences.filter((each) => each.name === name && each.kind === kind);
    const entities = parts.flatMap((part) => part.entities).sort(compareText);
    return { count: parts.reduce((total, part) => total + part.count, 0), entities: entities.slice(0, NAMED_ENTITIES) };
  };
  const names = [...new Set(differences.map(({ name }) => name))].sort(compareText);
  return Object.fromEntries(
    names.map((name) => [name, { raised: affected(name, "raised"), cleared: affected(name, "cleared") }]),
  );
}
