import { decayed } from "@ebbline/core";
import type { Batch } from "../batch/batch.ts";
import { cellsOfOffsets, textOfCell } from "../batch/cells.ts";
import { hashOfEntity, slotOfHash } from "../batch/hash.ts";
import type { Change } from "../commands/command.ts";
import type { LiveEvents } from "../corrections/corrections.ts";
import { eventKey } from "../corrections/event-key.ts";
import type { Model, Value } from "../model/model.ts";
import { named } from "../queries/named.ts";
import { Logic } from "../rules/logic.ts";
import type { Score } from "../rules/scores.ts";
import type { TrailArgs } from "./answers.ts";
import type { Standing } from "./standing.ts";
import { inSteps } from "./steps.ts";

/** Below this share of the contributions' sizes, what they leave unexplained is rounding. */
const ROUNDING = 1e-9;

export interface TrailEvent {
  timeMs: number;
  weight: number;
  type: string;
  id: string | undefined;
  /** Its `eventKey`, where the shard says which events survive. */
  key: number;
  fields: Record<string, Value> | undefined;
  /** Its batch, and its place among the entity's events there. */
  sequence: number;
  ordinal: number;
  /** How many resets came before it. Only the events after the last are in the score. */
  era: number;
}

/** One entity's surviving events, as one score sees them. Give it the history in order, then run `settle`. */
export class Trail {
  readonly model: Model;
  readonly score: Score;
  readonly standing: Standing;
  events: TrailEvent[] = [];
  resetsMs: number[] = [];
  /** The part of the score that no event here accounts for. */
  unlisted = 0;
  readonly #entity: string;
  readonly #hash: number;

  constructor(model: Model, { entity, score }: TrailArgs, standing: Standing) {
    this.model = model;
    this.score = named("score", new Logic(model, 0).scores.all, score);
    this.standing = standing;
    this.#entity = entity;
    this.#hash = hashOfEntity(entity);
  }

  /** An event dated after `arrivedMs` counts as of then. With none, as in a replay, one after the standing is left out. */
  addBatch(batch: Batch, sequence: number, arrivedMs = Infinity): void {
    const { hashes, times, numbers, numberCount } = batch;
    const ids = batch.idOffsets.length > 0 ? cellsOfOffsets(batch.idBytes, batch.idOffsets) : undefined;
    const slot = slotOfHash(this.#hash);
    const end = batch.slotStart(slot + 1);
    for (let event = batch.slotStart(slot), ordinal = 0; event < end; event++) {
      if (hashes[event] !== this.#hash || batch.entity(event) !== this.#entity) continue;
      const timeMs = Math.min(times[event], arrivedMs);
      const weight = numbers[event * numberCount + this.score.measure];
      if (weight === 0 || timeMs > this.standing.atMs) continue;
      this.events.push({
        timeMs,
        weight,
        type: batch.type(event),
        id: (ids && textOfCell(ids, event)) || undefined,
        key: this.standing.live
          ? eventKey(batch.idBytes, ids?.starts[event] ?? 0, ids?.ends[event] ?? 0, timeMs, weight)
          : 0,
        fields: batch.shown(event),
        sequence,
        ordinal: ordinal++,
        era: this.resetsMs.length,
      });
    }
  }

  addChange(change: Change, atMs: number): void {
    if (!("entity" in change) || change.entity !== this.#entity) return;
    if (change.kind === "delete") [this.events, this.resetsMs] = [[], []];
    if (change.kind === "reset" && (change.name ?? this.score.name) === this.score.name) this.resetsMs.push(atMs);
  }

  *settle(): Generator<void, this> {
    const { live, atMs, score } = this.standing;
    if (live) yield* this.#keepOnly(live);
    let sum = 0;
    let size = Math.abs(score);
    yield* inSteps(this.events, (event) => {
      const contribution = event.era === this.resetsMs.length ? this.contributionOf(event, atMs) : 0;
      sum += contribution;
      size += Math.abs(contribution);
    });
    this.unlisted = Math.abs(score - sum) > ROUNDING * size ? score - sum : 0;
    return this;
  }

  contributionOf({ weight, timeMs }: TrailEvent, atMs: number): number {
    return decayed(weight, atMs - timeMs, this.score.ratePerMs);
  }

  /** Newest first, since of two versions that the score cannot tell apart the later stands. */
  *#keepOnly(live: LiveEvents): Generator<void, void> {
    const counted = yield* tally(live.counted);
    const reset = yield* tally(live.reset);
    const lastEra = this.resetsMs.length;
    const kept: TrailEvent[] = [];
    yield* inSteps(this.events.reverse(), (event) => {
      if (take(counted, event.key)) event.era = lastEra;
      // Correcting an event from before a reset does not bring it back.
      else event.era = take(reset, event.key) ? Math.min(event.era, lastEra - 1) : -1;
      if (event.era >= 0) kept.push(event);
    });
    this.events = kept.reverse();
  }
}

function* tally(keys: number[]): Generator<void, Map<number, number>> {
  const counts = new Map<number, number>();
  yield* inSteps(keys, (key) => counts.set(key, (counts.get(key) ?? 0) + 1));
  return counts;
}

function take(counts: Map<number, number>, key: number): boolean {
  const count = counts.get(key) ?? 0;
  if (count > 0) counts.set(key, count - 1);
  return count > 0;
}
