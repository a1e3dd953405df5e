import type { Scoring } from "../scoring.ts";
import type { EventStore } from "../store/event-store.ts";
import { NONE } from "../store/rows.ts";
import type { Timelines } from "../store/timelines.ts";
import type { LabelScorer } from "./label-scorer.ts";
import { type RankedEvents, rankEvents } from "./ranked-events.ts";

const MOST_PAIRS = 64;
/** A noisy-OR over more features than this is too near 1 to prune anything. */
const MOST_FEATURES = 128;
const MOST_SCORINGS = 8;

/** What is known of one segment under one scoring. */
export interface Appraisal {
  readonly scoring: Scoring;
  /** No event's `weight * link * multiplier` is larger. */
  bound: number;
  scans: number;
  /** By that same product. */
  ranked: RankedEvents | undefined;
}

/**
 * What searches have worked out about a large segment, kept until it changes. Each part is built only when a search
 * comes back for it, so a segment that is still filling, or links that are used once, cost one plain scan.
 */
export class Digest {
  /** Set by each use, and cleared by the sweep that drops idle digests. */
  used = true;
  readonly #store: EventStore;
  readonly #timelines: Timelines;
  readonly #segment: number;
  readonly #appraisals: Appraisal[] = [];
  /** The heaviest event of each distinct (type, features) pair, unless there are too many. */
  readonly #champions: number[] | undefined;
  /** Failing that, the union of the features, unless there are too many of those too. */
  readonly #features: number[] | undefined;
  #scans = 0;
  #byWeight: RankedEvents | undefined;
  #postings: Map<number, number[]> | undefined;

  constructor(store: EventStore, timelines: Timelines, segment: number) {
    this.#store = store;
    this.#timelines = timelines;
    this.#segment = segment;
    this.#champions = this.#findChampions();
    this.#features = this.#champions ? undefined : this.#findFeatures();
  }

  known(scoring: Scoring): Appraisal | undefined {
    const appraisals = this.#appraisals;
    for (let at = 0; at < appraisals.length; at++) if (appraisals[at].scoring === scoring) return appraisals[at];
    return undefined;
  }

  appraise(scorer: LabelScorer): Appraisal {
    let appraisal = this.known(scorer.scoring);
    if (!appraisal) {
      appraisal = { scoring: scorer.scoring, bound: this.#bound(scorer), scans: 0, ranked: undefined };
      if (this.#appraisals.unshift(appraisal) > MOST_SCORINGS) this.#appraisals.pop();
    }
    return appraisal;
  }

  /** Counts a scan. From the second under one scoring, the events are ranked for it and its bound is exact. */
  prepareScan(scorer: LabelScorer): Appraisal {
    const appraisal = this.appraise(scorer);
    if (++this.#scans === 2) {
      this.#byWeight = rankEvents(this.#timelines.events(this.#segment), (event) => this.#store.weight(event));
    }
    if (++appraisal.scans === 2) {
      appraisal.ranked = rankEvents(this.#timelines.events(this.#segment), (event) => this.#potential(event, scorer));
      appraisal.bound = appraisal.ranked.ceilings[0] ?? 0;
    }
    return appraisal;
  }

  /** An order that outlives the links. Unset until the second scan. */
  get byWeight(): RankedEvents | undefined {
    return this.#byWeight;
  }

  /** The events that have a feature, from an inverted index that the first call builds. */
  eventsWith(feature: number): readonly number[] {
    this.#postings ??= this.#invert();
    return this.#postings.get(feature) ?? [];
  }

  #potential(event: number, scorer: LabelScorer): number {
    return scorer.potential(this.#store.weight(event), this.#store.label(event));
  }

  #bound(scorer: LabelScorer): number {
    if (this.#champions) {
      return this.#champions.reduce((most, event) => Math.max(most, this.#potential(event, scorer)), 0);
    }
    const ceiling = this.#features ? scorer.ceilingOver(this.#features) : scorer.ceiling;
    return this.#timelines.heaviest(this.#segment) * ceiling;
  }

  #findChampions(): number[] | undefined {
    const store = this.#store;
    const champions: number[] = [];
    const positions = new Map<number, number>();
    for (let event = this.#timelines.head(this.#segment); event !== NONE; event = this.#timelines.next(event)) {
      const label = store.label(event);
      const hash = store.labels.hash(label);
      const at = positions.get(hash);
      // Pairs whose hashes collide are listed more than once, which is safe.
      if (at === undefined || !store.labels.equal(label, store.label(champions[at]))) {
        if (champions.length === MOST_PAIRS) return undefined;
        positions.set(hash, champions.push(event) - 1);
      } else if (store.weight(event) > store.weight(champions[at])) champions[at] = event;
    }
    return champions;
  }

  #findFeatures(): number[] | undefined {
    const { labels } = this.#store;
    const features = new Set<number>();
    for (let event = this.#timelines.head(this.#segment); event !== NONE; event = this.#timelines.next(event)) {
      const label = this.#store.label(event);
      for (let at = 0; at < labels.count(label); at++) features.add(labels.feature(label, at));
      if (features.size > MOST_FEATURES) return undefined;
    }
    return [...features];
  }

  #invert(): Map<number, number[]> {
    const { labels } = this.#store;
    const postings = new Map<number, number[]>();
    for (const event of this.#timelines.events(this.#segment)) {
      const label = this.#store.label(event);
      for (let at = 0; at < labels.count(label); at++) {
        const events = postings.get(labels.feature(label, at));
        if (events) events.push(event);
        else postings.set(labels.feature(label, at), [event]);
      }
    }
    return postings;
  }
}
