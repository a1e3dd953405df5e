import type { Transition } from "../answers.ts";
import { jsonSection, type Sections } from "../sections/sections.ts";
import type { Label } from "./sink.ts";
import { countFrom, type Stamps, startOf, timeOrder, timeSlices } from "./time-order.ts";

const SLICE_PAGES = 16;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const TRANSITIONS_VERSION = 1;
export const SECTIONS_PER_RUN = 6;

/** What only some transitions have. `repeat` tells apart two that are otherwise the same. */
export type Extra = Pick<Transition, "fields" | "value" | "threshold" | "bumps"> & { repeat?: number };

/** By position in the run. */
type Extras = Record<number, Extra>;

interface Legend {
  labels: Label[];
  scores: string[];
  extras: Extras;
}

/** The transitions that one shard made for one command, as columns. It names its flags, so it outlives its model. */
export interface Run extends Stamps {
  readonly legend: Legend;
  /** Positions in `legend.labels`. */
  readonly labels: Uint16Array;
  /** One for each of `legend.scores`, transition after transition. */
  readonly scores: Float64Array;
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

export function entityAt(run: Run, index: number): string {
  return decoder.decode(run.entityBytes.subarray(startOf(run.entityEnds, index), run.entityEnds[index]));
}

/** A run of only the transitions at `kept`, in that order. */
export function pickFromRun(run: Run, kept: Uint32Array, edit?: (extra: Extra) => Extra): Run {
  return copyRun(run, kept, countFrom(0, kept.length), edit);
}

/**
 * A run's transitions in order of time and then of entity, as runs of at most `maxLength`. Picked straight from a long
 * run, each would miss the cache in every column. So one sweep first deals them into slices that the cache can hold.
 */
export function* pagesInTimeOrder(run: Run, maxLength: number): Generator<Run> {
  const { places, starts } = timeSlices(run.times, SLICE_PAGES * maxLength);
  const dealt = starts.length === 1 ? run : copyRun(run, countFrom(0, places.length), places);
  for (const [slice, start] of starts.entries()) {
    const order = timeOrder(dealt, start, starts[slice + 1]);
    for (let from = 0; from < order.length; from += maxLength) {
      yield pickFromRun(dealt, order.subarray(from, from + maxLength));
    }
  }
}

/** A new run that has the transition from each of `sources` at the same one of `places`. */
function copyRun(run: Run, sources: Uint32Array, places: Uint32Array, edit = (extra: Extra): Extra => extra): Run {
  const { labels, scores, extras } = run.legend;
  return {
    legend: { labels, scores, extras: copyExtras(extras, sources, places, edit) },
    times: copyNumbers(run.times, sources, places, 1),
    labels: copyLabels(run.labels, sources, places),
    scores: copyNumbers(run.scores, sources, places, scores.length),
    ...copyEntities(run, sources, places),
  };
}

function copyExtras(extras: Extras, sources: Uint32Array, places: Uint32Array, edit: (extra: Extra) => Extra): Extras {
  const copy: Extras = {};
  for (let at = 0; at < sources.length; at++) if (extras[sources[at]]) copy[places[at]] = edit(extras[sources[at]]);
  return copy;
}

function copyNumbers(column: Float64Array, sources: Uint32Array, places: Uint32Array, width: number): Float64Array {
  const copy = new Float64Array(sources.length * width);
  for (let at = 0; at < sources.length; at++) {
    for (let cell = 0; cell < width; cell++) copy[places[at] * width + cell] = column[sources[at] * width + cell];
  }
  return copy;
}

function copyLabels(labels: Uint16Array, sources: Uint32Array, places: Uint32Array): Uint16Array {
  const copy = new Uint16Array(sources.length);
  for (let at = 0; at < sources.length; at++) copy[places[at]] = labels[sources[at]];
  return copy;
}

function copyEntities(run: Run, sources: Uint32Array, places: Uint32Array): Omit<Stamps, "times"> {
  const { entityEnds: ends, entityBytes: bytes } = run;
  const entityEnds = new Uint32Array(sources.length);
  for (let at = 0; at < sources.length; at++) entityEnds[places[at]] = ends[sources[at]] - startOf(ends, sources[at]);
  for (let at = 1; at < entityEnds.length; at++) entityEnds[at] += entityEnds[at - 1];
  const entityBytes = new Uint8Array(entityEnds.at(-1) ?? 0);
  for (let at = 0; at < sources.length; at++) {
    let to = startOf(entityEnds, places[at]);
    const end = ends[sources[at]];
    for (let from = startOf(ends, sources[at]); from < end; from++) entityBytes[to++] = bytes[from];
  }
  return { entityEnds, entityBytes };
}
