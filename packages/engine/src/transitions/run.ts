import type { Transition } from "../answers.ts";
import { jsonSection, type Sections } from "../sections/sections.ts";
import type { Label } from "./sink.ts";

export const TRANSITIONS_VERSION = 1;
export const SECTIONS_PER_RUN = 6;

/** What only some transitions have. `repeat` tells apart two that are otherwise the same. */
export type Extra = Pick<Transition, "fields" | "value" | "threshold" | "bumps"> & { repeat?: number };

interface Legend {
  labels: Label[];
  scores: string[];
  /** By position in the run. */
  extras: Record<number, Extra>;
}

/** The transitions that one shard made for one command, as columns. It names its flags, so it outlives its model. */
export interface Run {
  readonly legend: Legend;
  readonly times: Float64Array;
  /** Positions in `legend.labels`. */
  readonly labels: Uint16Array;
  /** One for each of `legend.scores`, transition after transition. */
  readonly scores: Float64Array;
  readonly entityEnds: Uint32Array;
  readonly entityBytes: Uint8Array;
}

export function sectionsOfRun(run: Run): ArrayBufferView[] {
  return [jsonSection(run.legend), run.times, run.labels, run.scores, run.entityEnds, run.entityBytes];
}

export function readRun(sections: Sections, first: number): Run {
  let legend: Legend | undefined;
  return {
    get legend(): Legend {
      legend ??= sections.json<Legend>(first);
      return legend;
    },
    times: sections.view(first + 1, Float64Array),
    labels: sections.view(first + 2, Uint16Array),
    scores: sections.view(first + 3, Float64Array),
    entityEnds: sections.view(first + 4, Uint32Array),
    entityBytes: sections.view(first + 5, Uint8Array),
  };
}

export function entityBytesAt(run: Run, index: number): Uint8Array {
  return run.entityBytes.subarray(index === 0 ? 0 : run.entityEnds[index - 1], run.entityEnds[index]);
}

/** A run of only the transitions at `kept`. */
export function pickFromRun(run: Run, kept: number[], edit = (extra: Extra): Extra => extra): Run {
  const { labels, scores, extras } = run.legend;
  const picked = {
    legend: { labels, scores, extras: {} as Legend["extras"] },
    times: Float64Array.from(kept, (index) => run.times[index]),
    labels: Uint16Array.from(kept, (index) => run.labels[index]),
    scores: new Float64Array(kept.length * scores.length),
    entityEnds: new Uint32Array(kept.length),
    entityBytes: new Uint8Array(kept.reduce((total, index) => total + entityBytesAt(run, index).length, 0)),
  };
  let end = 0;
  kept.forEach((index, position) => {
    const entity = entityBytesAt(run, index);
    picked.entityBytes.set(entity, end);
    end += entity.length;
    picked.entityEnds[position] = end;
    picked.scores.set(
      run.scores.subarray(index * scores.length, (index + 1) * scores.length),
      position * scores.length,
    );
    if (extras[index]) picked.legend.extras[position] = edit(extras[index]);
  });
  return picked;
}
