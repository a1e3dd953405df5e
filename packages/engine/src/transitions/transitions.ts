import type { Transition } from "../answers.ts";
import { instantOf } from "../queries/instant.ts";
import { Sections } from "../sections/sections.ts";
import {
  entityBytesAt,
  pickFromRun,
  type Run,
  readRun,
  SECTIONS_PER_RUN,
  sectionsOfRun,
  TRANSITIONS_VERSION,
} from "./run.ts";
import { TransitionId } from "./transition-id.ts";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads encoded transitions. They are in order for each entity, and in order of slot between entities. */
export class Transitions {
  readonly length: number;
  readonly #runs: Run[] = [];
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
        this.#runs.push(run);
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
    const run = this.#runAt(position);
    return this.#runs[run].times[position - this.#starts[run]];
  }

  entity(position: number): string {
    const run = this.#runAt(position);
    return decoder.decode(entityBytesAt(this.#runs[run], position - this.#starts[run]));
  }

  at(position: number): Transition {
    const found = this.#runAt(position);
    const run = this.#runs[found];
    const index = position - this.#starts[found];
    const { labels, scores, extras } = run.legend;
    const { name, kind } = labels[run.labels[index]];
    const { repeat = 0, ...details } = extras[index] ?? {};
    const entity = decoder.decode(entityBytesAt(run, index));
    const timeMs = run.times[index];
    return {
      id: new TransitionId().text(entity).text(name).text(kind).integer(timeMs).integer(repeat).toString(),
      time: instantOf(timeMs),
      entity,
      kind,
      name,
      scores: Object.fromEntries(scores.map((score, at) => [score, run.scores[index * scores.length + at]])),
      ...details,
    };
  }

  /** The positions of those from `fromMs` up to `toMs`, by time, then entity, then the order in which they happened. */
  inTimeOrder(fromMs: number = -Infinity, toMs: number = Infinity): number[] {
    const found: { position: number; timeMs: number; entity?: string }[] = [];
    this.#runs.forEach(({ times }, run) => {
      for (let index = 0; index < times.length; index++) {
        const timeMs = times[index];
        if (timeMs >= fromMs && timeMs < toMs)
          found.push({ position: this.#starts[run] + index, timeMs, entity: undefined });
      }
    });
    found.sort((a, b) => {
      if (a.timeMs !== b.timeMs) return a.timeMs - b.timeMs;
      a.entity ??= this.entity(a.position);
      b.entity ??= this.entity(b.position);
      return a.entity < b.entity ? -1 : +(a.entity > b.entity);
    });
    return found.map(({ position }) => position);
  }

  /** Only those that `keep` accepts, encoded anew with no trace of the others. */
  filter(keep: (position: number) => boolean): Uint8Array {
    const parts = this.#runs.flatMap((run, at) => {
      const kept = Array.from(run.times.keys()).filter((index) => keep(this.#starts[at] + index));
      return kept.length === 0 ? [] : sectionsOfRun(pickFromRun(run, kept));
    });
    return Sections.pack(TRANSITIONS_VERSION, parts);
  }

  #runAt(position: number): number {
    let low = 0;
    for (let high = this.#starts.length - 1; low < high; ) {
      const middle = (low + high + 1) >>> 1;
      if (this.#starts[middle] <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
