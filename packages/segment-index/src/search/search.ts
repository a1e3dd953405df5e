import type { Scoring } from "../scoring.ts";
import type { EventStore } from "../store/event-store.ts";
import { NONE } from "../store/rows.ts";
import type { Timelines } from "../store/timelines.ts";
import type { BestEvents, Found } from "./best-events.ts";
import type { LabelScorer } from "./label-scorer.ts";
import { mostTelling, type Plan, type PlannedSegment } from "./plan.ts";
import type { RankedEvents } from "./ranked-events.ts";
import type { SegmentQueue } from "./segment-queue.ts";
import type { Segments } from "./segments.ts";

/** A bound multiplies the same factors as a score in another order, so it may round a few last digits lower. */
const SLACK = 1 - 1e-9;
/** Near underflow, rounding is no longer relative, so a score this small prunes nothing. */
const SMALLEST_CUTOFF = 1e-180;
const TINY = 1e-300;

/** Which events can be causes of one outcome, and how they score. */
export interface Window {
  scoring: Scoring;
  /** When the outcome happened. */
  atMs: number;
  /** Distinct entities. Unset: all of them. */
  entities?: readonly number[];
  /** Leaves out anything earlier. */
  notBeforeMs?: number;
  /** Leaves out single events, such as the outcome itself. */
  skip?: (event: number) => boolean;
}

export interface SearchOptions extends Window {
  /** 1 or more. */
  k: number;
  /** Only events that have this feature. */
  feature?: string;
  /** Lists up to this many segments in the plan. */
  detail?: number;
}

export interface SearchResult {
  /** The best first. */
  found: Found[];
  plan: Plan;
}

export interface SearchParts {
  store: EventStore;
  segments: Segments;
  scorer: LabelScorer;
  queue: SegmentQueue;
  best: BestEvents;
}

/**
 * One top-k search. A score is `weight * kernel * link * multiplier`, and no factor of an event that can be listed is
 * negative, so the product of an upper bound on each is an upper bound on the score. Segments are taken in falling
 * order of that bound, and the search ends when none that is left can beat or tie the k-th score.
 */
export class Search {
  readonly #store: EventStore;
  readonly #segments: Segments;
  readonly #timelines: Timelines;
  readonly #scorer: LabelScorer;
  readonly #queue: SegmentQueue;
  readonly #best: BestEvents;
  readonly #options: SearchOptions;
  readonly #feature: number | undefined;
  readonly #fromMs: number;
  readonly #atMs: number;
  /** Whatever is bounded below this cannot be listed. */
  #cutoff = Number.MIN_VALUE;
  #eventsScored = 0;

  constructor(parts: SearchParts, options: SearchOptions, fromMs: number) {
    this.#store = parts.store;
    this.#segments = parts.segments;
    this.#timelines = parts.segments.timelines;
    this.#scorer = parts.scorer;
    this.#queue = parts.queue;
    this.#best = parts.best;
    this.#options = options;
    this.#feature = options.feature === undefined ? undefined : parts.store.labels.features.find(options.feature);
    this.#fromMs = fromMs;
    this.#atMs = options.atMs;
  }

  run(candidates: readonly number[]): SearchResult {
    const queue = this.#queue;
    const detail: PlannedSegment[] | undefined = this.#options.detail ? [] : undefined;
    this.#enqueue(candidates);
    const segments = queue.size;
    while (queue.topBound >= this.#cutoff) {
      const { topSegment: segment, topBound: bound } = queue;
      const kernelMax = this.#kernelMax(segment);
      // Only the segment at the head of the queue is worth a tighter bound.
      const refined = boundOf(kernelMax, this.#refinedPotential(segment));
      if (refined < bound) {
        queue.lowerTop(refined);
        continue;
      }
      queue.pop();
      this.#scan(segment, kernelMax);
      detail?.push(this.#describe(segment, bound, true));
    }
    const pruned = queue.size;
    const stoppingBound = pruned > 0 ? queue.topBound : null;
    const plan: Plan = {
      segments,
      scanned: segments - pruned,
      pruned,
      eventsScored: this.#eventsScored,
      stoppingBound,
    };
    if (detail) {
      for (const [segment, bound] of queue) detail.push(this.#describe(segment, bound, false));
      plan.detail = mostTelling(detail, this.#options.detail ?? 0);
    }
    return { found: this.#best.drain(), plan };
  }

  #enqueue(candidates: readonly number[]): void {
    const timelines = this.#timelines;
    this.#queue.reset(candidates.length);
    for (let at = 0; at < candidates.length; at++) {
      const segment = candidates[at];
      if (timelines.lastMs(segment) < this.#fromMs || timelines.firstMs(segment) > this.#atMs) continue;
      const known = this.#segments.known(segment)?.known(this.#scorer.scoring);
      const potential = known ? known.bound : timelines.heaviest(segment) * this.#scorer.ceiling;
      this.#queue.append(segment, boundOf(this.#kernelMax(segment), potential));
    }
    this.#queue.order();
  }

  #kernelMax(segment: number): number {
    const { kernels } = this.#scorer.scoring;
    const shortestMs = this.#atMs - this.#timelines.lastMs(segment);
    const longestMs = this.#atMs - this.#timelines.firstMs(segment);
    let highest = 0;
    for (let at = 0; at < kernels.length; at++) highest = Math.max(highest, kernels[at].max(shortestMs, longestMs));
    return highest;
  }

  /** A bound on `weight * link * multiplier` over the segment's events that the search can list. */
  #refinedPotential(segment: number): number {
    if (this.#feature === NONE) return 0;
    const digest = this.#segments.digest(segment);
    if (!digest) return Infinity;
    if (this.#feature !== undefined && digest.eventsWith(this.#feature).length === 0) return 0;
    return digest.appraise(this.#scorer).bound;
  }

  #scan(segment: number, kernelMax: number): void {
    const digest = this.#segments.known(segment);
    const reach = boundOf(kernelMax, this.#scorer.ceiling);
    if (digest && this.#feature !== undefined) {
      for (const event of digest.eventsWith(this.#feature)) {
        if (boundOf(reach, this.#store.weight(event)) >= this.#cutoff) this.#consider(event, kernelMax);
      }
      return;
    }
    const ranked = digest?.prepareScan(this.#scorer).ranked;
    if (ranked) this.#scanRanked(ranked, kernelMax, kernelMax);
    else if (digest?.byWeight) this.#scanRanked(digest.byWeight, reach, kernelMax);
    else this.#scanChain(segment, reach, kernelMax);
  }

  /** `reach` is the most that the other factors can make of an event's key. */
  #scanRanked({ events, ceilings }: RankedEvents, reach: number, kernelMax: number): void {
    for (let at = 0; at < events.length && boundOf(reach, ceilings[at]) >= this.#cutoff; at++) {
      this.#consider(events[at], kernelMax);
    }
  }

  #scanChain(segment: number, reach: number, kernelMax: number): void {
    const store = this.#store;
    const feature = this.#feature;
    for (let event = this.#timelines.head(segment); event !== NONE; event = this.#timelines.next(event)) {
      if (boundOf(reach, store.weight(event)) < this.#cutoff) continue;
      if (feature === undefined || store.labels.has(store.label(event), feature)) this.#consider(event, kernelMax);
    }
  }

  #consider(event: number, kernelMax: number): void {
    const timeMs = this.#store.timeMs(event);
    if (timeMs < this.#fromMs || timeMs > this.#atMs) return;
    const weight = this.#store.weight(event);
    const label = this.#store.label(event);
    const link = this.#scorer.link(label);
    const multiplier = this.#scorer.multiplier(label);
    // The kernel is the dearest factor, so it comes last.
    if (weight * kernelMax * link * multiplier < this.#cutoff) return;
    const kernel = this.#scorer.kernel(label);
    if (!kernel) return;
    this.#eventsScored++;
    const score = weight * kernel.at(this.#atMs - timeMs) * link * multiplier;
    if (!(score >= this.#cutoff) || this.#options.skip?.(event) || !this.#best.offer(event, score)) return;
    if (this.#best.floor > SMALLEST_CUTOFF) this.#cutoff = this.#best.floor * SLACK;
  }

  #describe(segment: number, bound: number, scanned: boolean): PlannedSegment {
    const timelines = this.#timelines;
    const events = timelines.size(segment);
    return { fromMs: timelines.firstMs(segment), toMs: timelines.lastMs(segment), events, bound, scanned };
  }
}

/** The product of two bounds, which is 0 only if one of them is: underflow must not hide a positive score. */
function boundOf(factor: number, other: number): number {
  return factor > 0 && other > 0 ? factor * other + TINY : 0;
}
