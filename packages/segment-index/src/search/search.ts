import type { Scoring } from "../scoring.ts";
import type { EventStore } from "../store/event-store.ts";
import { NONE } from "../store/rows.ts";
import type { Timelines } from "../store/timelines.ts";
import type { BestEvents, Found } from "./best-events.ts";
import type { Envelope } from "./envelope.ts";
import type { LabelScorer } from "./label-scorer.ts";
import { type Plan, PlanRecorder } from "./plan.ts";
import type { RankedEvents } from "./ranked-events.ts";
import { SegmentQueue } from "./segment-queue.ts";
import type { Segments } from "./segments.ts";

/** A bound multiplies the same factors as a score in another order, so it may round a few last digits lower. */
const SLACK = 1 - 1e-9;
/** Near underflow, rounding is no longer relative, so a score this small prunes nothing. */
const SMALLEST_CUTOFF = 1e-180;
const TINY = 1e-300;
const LONG_SCAN = 16;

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
  readonly #envelope: Envelope;
  readonly #queue: SegmentQueue;
  readonly #plan: PlanRecorder;
  readonly #best: BestEvents;
  readonly #options: SearchOptions;
  readonly #feature: number | undefined;
  readonly #fromMs: number;
  readonly #atMs: number;
  /** Whatever is bounded below this cannot be listed. */
  #cutoff = Number.MIN_VALUE;
  /** The score and time of the k-th best. Until there is one, any positive score beats them. */
  #floor = 0;
  #floorMs = Infinity;
  #eventsScored = 0;

  /** It takes over the memory of `previous`, which must have ended. */
  constructor(parts: SearchParts, options: SearchOptions, fromMs: number, previous?: Search) {
    this.#store = parts.store;
    this.#segments = parts.segments;
    this.#timelines = parts.segments.timelines;
    this.#scorer = parts.scorer;
    this.#envelope = options.scoring.envelope;
    this.#queue = previous ? previous.#queue : new SegmentQueue();
    this.#plan = new PlanRecorder(this.#timelines, options.detail ?? 0);
    this.#best = parts.best;
    this.#options = options;
    this.#feature = options.feature === undefined ? undefined : parts.store.labels.features.find(options.feature);
    this.#fromMs = fromMs;
    this.#atMs = options.atMs;
  }

  run(candidates: readonly number[]): SearchResult {
    const queue = this.#queue;
    const plan = this.#plan;
    this.#enqueue(candidates);
    while (queue.topBound >= this.#cutoff) {
      // Only the segment at the head of the queue is worth a tighter bound.
      const segment = queue.topSegment;
      const potential = this.#refinedPotential(segment);
      const kernelMax = potential === Infinity ? this.#roughKernelMax(segment) : this.#kernelMax(segment);
      const bound = Math.min(queue.topBound, boundOf(kernelMax, potential));
      if (bound < queue.topBound) queue.lowerTop(bound);
      if (queue.topSegment !== segment || bound < this.#cutoff) continue;
      queue.pop();
      const canWin = !this.#losesEveryTie(segment, potential);
      if (canWin) this.#scan(segment, kernelMax);
      plan.record(segment, bound, canWin);
    }
    return { found: this.#best.drain(), plan: plan.finish(queue, this.#eventsScored) };
  }

  /**
   * Flat kernels and equal weights make whole windows tie, and the latest events win. This needs no slack: a kernel is
   * at most 1, and rounding never reverses an order, so no score is above the same product without its kernel.
   */
  #losesEveryTie(segment: number, potential: number): boolean {
    return potential <= this.#floor && this.#floor > SMALLEST_CUTOFF && this.#timelines.lastMs(segment) < this.#floorMs;
  }

  #enqueue(candidates: readonly number[]): void {
    const timelines = this.#timelines;
    this.#queue.reset(candidates.length);
    for (let at = 0; at < candidates.length; at++) {
      const segment = candidates[at];
      if (timelines.lastMs(segment) < this.#fromMs || timelines.firstMs(segment) > this.#atMs) continue;
      const known = this.#segments.known(segment)?.known(this.#scorer.scoring);
      const potential = known ? known.bound : timelines.heaviest(segment) * this.#scorer.ceiling;
      this.#queue.append(segment, boundOf(this.#roughKernelMax(segment), potential));
    }
    this.#queue.order();
  }

  #roughKernelMax(segment: number): number {
    const timelines = this.#timelines;
    return this.#envelope.max(this.#atMs - timelines.lastMs(segment), this.#atMs - timelines.firstMs(segment));
  }

  #kernelMax(segment: number): number {
    const { kernels } = this.#scorer.scoring;
    const shortestMs = this.#atMs - this.#timelines.lastMs(segment);
    const longestMs = this.#atMs - this.#timelines.firstMs(segment);
    let highest = 0;
    for (let at = 0; at < kernels.length; at++) highest = Math.max(highest, kernels[at].max(shortestMs, longestMs));
    return highest;
  }

  /** A bound on `weight * link * multiplier` in the segment, or Infinity if it is too small to be worth one. */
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
        if (boundOf(reach, this.#store.weight(event)) >= this.#cutoff) this.#consider(event);
      }
      return;
    }
    const ranked = digest?.prepareScan(this.#scorer).ranked;
    if (ranked) this.#scanRanked(ranked, kernelMax, 1);
    else if (digest?.byWeight) this.#scanRanked(digest.byWeight, kernelMax, this.#scorer.ceiling);
    else this.#scanChain(segment, reach);
  }

  /** `ceiling` bounds the factors that are in neither the key nor the kernel. */
  #scanRanked({ events, ceilings }: RankedEvents, kernelMax: number, ceiling: number): void {
    const { kernels } = this.#scorer.scoring;
    for (let at = 0; at < events.length; at++) {
      const potential = boundOf(ceilings[at], ceiling);
      if (boundOf(kernelMax, potential) < this.#cutoff) return;
      // In a long scan it is the kernel that tells events apart, and it can do so before their features are read.
      const isLong = at >= LONG_SCAN && kernels.length === 1;
      if (isLong && boundOf(kernels[0].at(this.#atMs - this.#store.timeMs(events[at])), potential) < this.#cutoff)
        continue;
      this.#consider(events[at]);
    }
  }

  #scanChain(segment: number, reach: number): void {
    const store = this.#store;
    const feature = this.#feature;
    for (let event = this.#timelines.head(segment); event !== NONE; event = this.#timelines.next(event)) {
      if (boundOf(reach, store.weight(event)) < this.#cutoff) continue;
      if (feature === undefined || store.labels.has(store.label(event), feature)) this.#consider(event);
    }
  }

  #consider(event: number): void {
    const store = this.#store;
    const scorer = this.#scorer;
    const timeMs = store.timeMs(event);
    const lagMs = this.#atMs - timeMs;
    if (lagMs < 0 || timeMs < this.#fromMs) return;
    const weight = store.weight(event);
    const label = store.label(event);
    const link = scorer.link(label);
    const multiplier = scorer.multiplier(label);
    // The kernel is the dearest factor, so it comes last.
    if (weight * this.#envelope.at(lagMs) * link * multiplier < this.#cutoff) return;
    const kernel = scorer.kernel(label);
    if (!kernel) return;
    this.#eventsScored++;
    const score = weight * kernel.at(lagMs) * link * multiplier;
    if (score > this.#floor || (score === this.#floor && timeMs >= this.#floorMs)) this.#offer(event, score);
  }

  #offer(event: number, score: number): void {
    const best = this.#best;
    if (this.#options.skip?.(event)) return;
    best.offer(event, score);
    if (!best.isFull) return;
    this.#floor = best.worstScore;
    this.#floorMs = this.#store.timeMs(best.worstEvent);
    if (this.#floor > SMALLEST_CUTOFF) this.#cutoff = this.#floor * SLACK;
  }
}

/** The product of two bounds, which is 0 only if one of them is: underflow must not hide a positive score. */
function boundOf(factor: number, other: number): number {
  return factor > 0 && other > 0 ? factor * other + TINY : 0;
}
