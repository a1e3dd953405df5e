import { withRoom } from "@ebbline/segment-index";
import { Layout } from "../layout.ts";
import { type Cycle, cyclesOf, phaseAt, phaseCount } from "../phases.ts";
import type { OutcomePlan, Plan, Work } from "../protocol.ts";

const ROWS_A_YIELD = 256;

/** A timeline that has outcomes. They are the rows from `firstRow` up to `endRow`. */
export interface Subject {
  timeline: number;
  firstRow: number;
  endRow: number;
  spanMs: number;
  /** The outcomes that the last round credited to its background. Unset before the first. */
  background?: number;
}

/**
 * The sparse design matrix of one type of outcome. A row is an outcome; an entry is the weight that came before it
 * with one term in one cell. It is built once, and no round reads an event again.
 */
export class Design {
  readonly plan: OutcomePlan;
  readonly layout: Layout;
  readonly phases: number;
  readonly subjects: Subject[] = [];
  rows = 0;
  entries = 0;
  widestRow = 0;
  /** By row. Its entries run from `firstEntries[row]` to `firstEntries[row + 1]`. */
  firstEntries = new Uint32Array(1);
  timesMs = new Float64Array(0);
  dayPhases = new Int32Array(0);
  weekPhases = new Int32Array(0);
  /** By entry. `lagsMs` is the weighted mean lag of its events. */
  terms = new Int32Array(0);
  cells = new Int32Array(0);
  weights = new Float64Array(0);
  lagsMs = new Float64Array(0);
  readonly #cycles: [Cycle, Cycle];
  /** Each term's latest entry, plus 1. */
  readonly #latest: Uint32Array;

  constructor(plan: OutcomePlan, { unitMs }: Plan) {
    this.plan = plan;
    this.layout = new Layout(plan);
    this.phases = phaseCount(unitMs);
    this.#cycles = cyclesOf(unitMs);
    this.#latest = new Uint32Array(this.layout.terms);
  }

  /** Adds to the row being written. Events come in order of lag, so those of one term and cell come together. */
  addEntry(term: number, cell: number, weight: number, lagMs: number): void {
    let entry = this.#latest[term] - 1;
    if (entry < this.firstEntries[this.rows] || this.cells[entry] !== cell) {
      entry = this.entries++;
      this.#makeRoom(entry);
      this.terms[entry] = term;
      this.cells[entry] = cell;
      this.#latest[term] = entry + 1;
    }
    this.weights[entry] += weight;
    this.lagsMs[entry] += (weight / this.weights[entry]) * (lagMs - this.lagsMs[entry]);
  }

  endRow(timeMs: number): void {
    const row = this.rows++;
    this.firstEntries = withRoom(this.firstEntries, row + 1);
    this.timesMs = withRoom(this.timesMs, row);
    this.dayPhases = withRoom(this.dayPhases, row);
    this.weekPhases = withRoom(this.weekPhases, row);
    this.firstEntries[row + 1] = this.entries;
    this.widestRow = Math.max(this.widestRow, this.entries - this.firstEntries[row]);
    this.timesMs[row] = timeMs;
    this.dayPhases[row] = phaseAt(this.#cycles[0], timeMs);
    this.weekPhases[row] = phaseAt(this.#cycles[1], timeMs);
  }

  /** Calls `visit` with runs of each subject's rows, in order, yielding `cost` for each row and entry. */
  *eachRun(cost: number, visit: (subject: Subject, fromRow: number, toRow: number) => void): Work {
    for (const subject of this.subjects) {
      for (let from = subject.firstRow; from < subject.endRow; from += ROWS_A_YIELD) {
        const to = Math.min(subject.endRow, from + ROWS_A_YIELD);
        visit(subject, from, to);
        yield cost * (4 * (to - from) + this.firstEntries[to] - this.firstEntries[from]);
      }
    }
  }

  #makeRoom(entry: number): void {
    this.terms = withRoom(this.terms, entry);
    this.cells = withRoom(this.cells, entry);
    this.weights = withRoom(this.weights, entry);
    this.lagsMs = withRoom(this.lagsMs, entry);
  }
}
