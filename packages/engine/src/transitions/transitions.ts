import type { Transition } from "../answers.ts";
import { byName } from "../by-name.ts";
import { instantOf } from "../queries/instant.ts";
import { Sections } from "../sections/sections.ts";
import {
  type Extra,
  entityAt,
  pickFromRun,
  type Run,
  readRun,
  SECTIONS_PER_RUN,
  sectionsOfRun,
  TRANSITIONS_VERSION,
} from "./run.ts";
import { type Stamps, timeOrder } from "./time-order.ts";
import { TransitionId } from "./transition-id.ts";

const id = new TransitionId();

/** Reads encoded transitions. They are in order for each entity, and in order of slot between entities. */
export class Transitions {
  readonly length: number;
  /** The columns, for a reader that makes no objects. */
  readonly runs: Run[] = [];
  /** The position of each run's first transition. */
  readonly #starts: number[] = [];

  /** Several parts are read as one, in the order given. */
  constructor(bytes: Uint8Array | Uint8Array[]) {
    let length = 0;
    for (const part of Array.isArray(bytes) ? bytes : [bytes]) {
      const sections = new Sections(part);
      if (sections.version !== TRANSITIONS_VERSION) {
        throw new RangeError(`These transitions are in format ${sections.version}. Upgrade Ebbline to read them.`);
      }
      for (let first = 0; first < sections.count; first += SECTIONS_PER_RUN) {
        const run = readRun(sections, first);
        this.runs.push(run);
        this.#starts.push(length);
        length += run.times.length;
      }
    }
    this.length = length;
  }

  /** Joins parts by copying them whole. Given in order of slot, they read the same whatever the number of shards. */
  static merge(parts: Uint8Array[]): Uint8Array {
    if (parts.length === 1) return parts[0];
    const sections = parts.map((part) => new Sections(part));
    const views = sections.flatMap((part) => Array.from({ length: part.count }, (_, at) => part.view(at, Uint8Array)));
    return Sections.pack(TRANSITIONS_VERSION, views);
  }

  timeMs(position: number): number {
    const run = lastAtMost(this.#starts, position);
    return this.runs[run].times[position - this.#starts[run]];
  }

  entity(position: number): string {
    const run = lastAtMost(this.#starts, position);
    return entityAt(this.runs[run], position - this.#starts[run]);
  }

  at(position: number): Transition {
    const found = lastAtMost(this.#starts, position);
    const run = this.runs[found];
    const index = position - this.#starts[found];
    const { labels, scores, extras } = run.legend;
    const label = labels[run.labels[index]];
    const extra = extras[index];
    const entity = entityAt(run, index);
    const timeMs = run.times[index];
    const transition = {
      id: id.text(entity).finish(label, timeMs, extra).toString(),
      time: instantOf(timeMs),
      entity,
      kind: label.kind,
      name: label.name,
      scores: byName(scores, (_, at) => run.scores[index * scores.length + at]),
    };
    if (!extra) return transition;
    const { repeat, ...details } = extra;
    return { ...transition, ...details };
  }

  /** What transitions carry besides their columns, such as shown fields. */
  extras(): Extra[] {
    return this.runs.flatMap((run) => Object.values(run.legend.extras));
  }

  /** Every position, by time, then entity, then the order in which they happened. */
  inTimeOrder(): Uint32Array {
    return timeOrder(this.runs.length === 1 ? this.runs[0] : joinStamps(this.runs));
  }

  /** Only those that `keep` accepts, encoded anew with no trace of the others. `edit` rewrites what else they carry. */
  filter(keep: (position: number) => boolean, edit?: (extra: Extra) => Extra): Uint8Array {
    const parts = this.runs.flatMap((run, at) => {
      const kept = Uint32Array.from(run.times.keys()).filter((index) => keep(this.#starts[at] + index));
      return kept.length === 0 ? [] : sectionsOfRun(pickFromRun(run, kept, edit));
    });
    return Sections.pack(TRANSITIONS_VERSION, parts);
  }
}

function joinStamps(runs: Run[]): Stamps {
  const length = runs.reduce((total, run) => total + run.times.length, 0);
  const times = new Float64Array(length);
  const entityEnds = new Uint32Array(length);
  const entityBytes = new Uint8Array(runs.reduce((total, run) => total + run.entityBytes.length, 0));
  let at = 0;
  let byteAt = 0;
  for (const run of runs) {
    times.set(run.times, at);
    entityBytes.set(run.entityBytes, byteAt);
    for (const end of run.entityEnds) entityEnds[at++] = byteAt + end;
    byteAt += run.entityBytes.length;
  }
  return { times, entityEnds, entityBytes };
}

/** The index of the last item that is no greater than `value`, in a sorted list that has one. */
function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = sorted.length - 1; low < high; ) {
    const middle = (low + high + 1) >>> 1;
    if (sorted[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
