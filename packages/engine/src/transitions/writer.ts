import type { Entity } from "../entities/entity.ts";
import { grown } from "../entities/grown.ts";
import type { Score } from "../rules/scores.ts";
import { Sections } from "../sections/sections.ts";
import { positionOfLabel } from "./labels.ts";
import { type Extra, sectionsOfRun, TRANSITIONS_VERSION } from "./run.ts";
import type { Firing, Label, TransitionSink } from "./sink.ts";

/** Columns that have grown past this are let go once written, rather than kept for the next command. */
const KEPT_LENGTH = 1 << 16;

/** Records transitions as columns. Most are never read, so none is made into an object here. */
export class TransitionWriter implements TransitionSink {
  /** The command being applied. */
  sequence = 0;
  readonly #scores: readonly Score[];
  #length = 0;
  readonly #labels: Label[] = [];
  #extras: Record<number, Extra> = {};
  #columns = emptyColumns();

  constructor(scores: readonly Score[]) {
    this.#scores = scores;
  }

  announce(entity: Entity, label: Label, mayRepeat: boolean, firing?: () => Firing): void {
    const index = this.#length++;
    const scores = this.#scores;
    const columns = this.#columns;
    if (index === columns.times.length) this.#grow();
    columns.labels[index] = positionOfLabel(this.#labels, label);
    columns.times[index] = entity.nowMs;
    for (let score = 0; score < scores.length; score++) {
      columns.scores[index * scores.length + score] = scores[score].at(entity, entity.nowMs);
    }
    this.#copyId(entity, index);

    const fields = entity.cause?.shown;
    // An entity that ceased and began again has no memory of what it announced.
    const repeat = mayRepeat || entity.nowMs <= entity.slot.vacatedMs ? this.sequence || undefined : undefined;
    if (fields || firing || repeat) this.#extras[index] = { fields, ...firing?.(), repeat };
  }

  /** Everything announced since the last call, encoded for `Transitions`. */
  take(): Uint8Array | undefined {
    const length = this.#length;
    if (length === 0) return undefined;
    const { times, labels, scores, entityEnds, entityBytes } = this.#columns;
    const bytes = Sections.pack(
      TRANSITIONS_VERSION,
      sectionsOfRun({
        legend: { labels: this.#labels, scores: this.#scores.map((score) => score.name), extras: this.#extras },
        times: times.subarray(0, length),
        labels: labels.subarray(0, length),
        scores: scores.subarray(0, length * this.#scores.length),
        entityEnds: entityEnds.subarray(0, length),
        entityBytes: entityBytes.subarray(0, entityEnds[length - 1]),
      }),
    );
    this.#length = 0;
    this.#labels.length = 0;
    this.#extras = {};
    if (times.length > KEPT_LENGTH) this.#columns = emptyColumns();
    return bytes;
  }

  #grow(): void {
    const columns = this.#columns;
    columns.times = grown(columns.times, this.#length, 2);
    const capacity = columns.times.length;
    columns.labels = grown(columns.labels, capacity, 1);
    columns.scores = grown(columns.scores, capacity * this.#scores.length, 1);
    columns.entityEnds = grown(columns.entityEnds, capacity, 1);
  }

  #copyId({ ids, row }: Entity, index: number): void {
    const columns = this.#columns;
    const { arena } = ids;
    const start = ids.startOf(row);
    const end = ids.endOf(row);
    let at = index === 0 ? 0 : columns.entityEnds[index - 1];
    if (at + end - start > columns.entityBytes.length) {
      columns.entityBytes = grown(columns.entityBytes, at + end - start, 2);
    }
    const bytes = columns.entityBytes;
    for (let from = start; from < end; from++) bytes[at++] = arena[from];
    columns.entityEnds[index] = at;
  }
}

interface Columns {
  times: Float64Array;
  labels: Uint16Array;
  scores: Float64Array;
  entityEnds: Uint32Array;
  entityBytes: Uint8Array;
}

function emptyColumns(): Columns {
  return {
    times: new Float64Array(0),
    labels: new Uint16Array(0),
    scores: new Float64Array(0),
    entityEnds: new Uint32Array(0),
    entityBytes: new Uint8Array(0),
  };
}
