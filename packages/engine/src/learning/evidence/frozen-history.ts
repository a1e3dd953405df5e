import type { EventColumns } from "@ebbline/segment-index";
import type { Attribution } from "../../attribution/attribution.ts";
import { type SlotRange, slotOfEntity } from "../../batch/hash.ts";
import { compareText } from "../../compare-text.ts";
import type { OutcomePlan, Timelines, Work } from "../protocol.ts";
import { type Stretch, stretchOf, TimelineWriter } from "./timelines.ts";

/** What learning reads of a shard. */
export interface LearningState {
  readonly attribution: Attribution;
  readonly slots: SlotRange;
}

/** A copy of a shard's stored events, which later commands do not touch. */
export class FrozenHistory {
  readonly #slots: SlotRange;
  readonly #writer = new TimelineWriter();
  /** By attribute, then by timeline: the other entities whose events count too. */
  readonly #related: Map<string, string[][]>;

  constructor(slots: SlotRange, relatedBy: string[]) {
    this.#slots = slots;
    this.#related = new Map(relatedBy.map((attr) => [attr, []]));
  }

  /** One timeline for each entity. */
  get own(): Timelines {
    return this.#writer.timelines;
  }

  get relatedIds(): string[] {
    return [...new Set([...this.#related.values()].flat(2))];
  }

  /** Commands may come between slots, so all that is read of one slot is read before the next yield. */
  *copy(attribution: Attribution, nowMs: number): Work {
    for (let slot = this.#slots.from; slot < this.#slots.to; slot++) {
      const { causes, outcomes } = attribution.history(slot, nowMs);
      const byEntity = new Map<number, Stretch[]>();
      addStretches(byEntity, causes, "causes");
      addStretches(byEntity, outcomes, "outcomes");
      const entities = Array.from(byEntity, ([entity, stretches]) => {
        const id = attribution.entities.idOf(entity);
        const related = Array.from(this.#related.keys(), (attr) => attribution.relatedTo(id, attr, nowMs));
        return { id, stretches, related };
      });
      yield 30 * (causes.times.length + outcomes.times.length);
      for (const { id, stretches, related } of entities) {
        const timeline = this.own.ids.length;
        yield* this.#writer.add(id, stretches);
        if (this.own.ids.length === timeline) continue;
        [...this.#related.values()].forEach((lists, attr) => {
          lists[timeline] = [...new Set(related[attr])].filter((other) => other !== id);
        });
      }
    }
  }

  /** The events that other shards need: the causes of the named entities, or everything. */
  *lend(ids: string[] | "all"): Work<Timelines> {
    if (ids === "all") return this.own;
    const wanted = new Set(ids);
    const writer = new TimelineWriter();
    for (const [timeline, id] of this.own.ids.entries()) {
      if (wanted.has(id)) yield* writer.add(id, [{ ...stretchOf(this.own, timeline), only: "causes" }]);
    }
    return writer.timelines;
  }

  /** Whether this shard has any part in the outcome. With `scope: all` there is one timeline, and so one shard. */
  serves({ outcome, scope }: OutcomePlan): boolean {
    const slot = slotOfEntity(outcome);
    return scope !== "all" || (slot >= this.#slots.from && slot < this.#slots.to);
  }

  /** Timelines in which each outcome comes with all that can cause it. */
  *inScope(scope: OutcomePlan["scope"], borrowed: Timelines[]): Work<Timelines> {
    if (scope === "entity") return this.own;
    const lent = new Map<string, Stretch>();
    for (const source of borrowed) for (const [at, id] of source.ids.entries()) lent.set(id, stretchOf(source, at));
    const writer = new TimelineWriter();
    if (scope === "all") {
      const stretches = [...lent].sort(([id], [other]) => compareText(id, other)).map(([, stretch]) => stretch);
      yield* writer.add("", stretches);
      return writer.timelines;
    }
    for (const [timeline, related] of this.#related.get(scope.related)?.entries() ?? []) {
      const others = related.flatMap((id) => lent.get(id) ?? []).map((lent): Stretch => ({ ...lent, only: "causes" }));
      yield* writer.add(this.own.ids[timeline], [stretchOf(this.own, timeline), ...others]);
    }
    return writer.timelines;
  }
}

function addStretches(byEntity: Map<number, Stretch[]>, source: EventColumns, only: Stretch["only"]): void {
  const { entities } = source;
  for (let from = 0, to = 0; from < entities.length; from = to) {
    while (entities[to] === entities[from]) to++;
    byEntity.set(entities[from], [...(byEntity.get(entities[from]) ?? []), { source, from, to, only }]);
  }
}
