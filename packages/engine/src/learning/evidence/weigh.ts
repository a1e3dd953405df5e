import { NONE } from "@ebbline/segment-index";
import { ExactSums } from "../exact-sums.ts";
import type { Testimony, Trial, Work } from "../protocol.ts";
import type { Design, Subject } from "./design.ts";
import { Information } from "./information.ts";
import { Intensity } from "./intensity.ts";
import { SparseVector } from "./sparse-vector.ts";

/** No one outcome adds more log-likelihood than this, which bounds the sums. */
const MOST_GAIN = 64;

/** Gathers what the tests of significance, the intervals and the typical lags need. */
export function* weigh(design: Design, trial: Trial, reachMs: number): Work<Testimony> {
  const scales = new Scales(design, trial, reachMs);
  yield* design.eachRun(4 + trial.compared.length / 8, (subject, fromRow, toRow) => {
    for (let row = fromRow; row < toRow; row++) scales.add(subject, row);
    if (toRow === subject.endRow) scales.information.endEntity();
  });
  return scales.testimony();
}

class Scales {
  readonly information: Information;
  readonly #design: Design;
  readonly #trial: Trial;
  readonly #reachMs: number;
  readonly #intensity: Intensity;
  readonly #profiledAt: Int32Array;
  readonly #comparedAt: Int32Array;
  readonly #sums: Record<Exclude<keyof Testimony, "information">, ExactSums>;
  /** By term, for the row in hand: its credit, and what that would be had the row not shaped the kernel. */
  readonly #credit: SparseVector;
  readonly #heldOut: SparseVector;
  /** The same row's credit by cell. */
  readonly #inCell: SparseVector;

  constructor(design: Design, trial: Trial, reachMs: number) {
    const { terms, cells, bins } = design.layout;
    const { count } = design.plan;
    const stretches = Math.max(-1, ...trial.stretchOf) + 1;
    this.information = new Information(trial.compared.length + stretches, count);
    this.#design = design;
    this.#trial = trial;
    this.#reachMs = reachMs;
    this.#intensity = new Intensity(design, trial.rates);
    this.#profiledAt = positionsOf(trial.profiled, terms);
    this.#comparedAt = positionsOf(trial.compared, terms);
    this.#credit = new SparseVector(terms);
    this.#heldOut = new SparseVector(terms);
    this.#inCell = new SparseVector(cells);
    this.#sums = {
      credits: new ExactSums(terms, count),
      squares: new ExactSums(terms, count),
      gains: new ExactSums(terms, count * MOST_GAIN),
      optimisms: new ExactSums(terms, count * MOST_GAIN),
      cellSquares: new ExactSums(cells, count),
      binCredits: new ExactSums(trial.profiled.length * bins, count),
      binLags: new ExactSums(trial.profiled.length * bins, count),
    };
  }

  add(subject: Subject, row: number): void {
    const { firstEntries, cells, dayPhases, weekPhases } = this.#design;
    const { compared, stretchOf } = this.#trial;
    const backgroundRate = this.#intensity.background(subject, row);
    const perRate = 1 / (backgroundRate + this.#intensity.caused(row));
    const background = backgroundRate * perRate;
    const { parts } = this.#intensity;
    const first = firstEntries[row];
    const entries = firstEntries[row + 1] - first;
    for (let at = 0; at < entries; at++) this.#inCell.add(cells[first + at], parts[at] * perRate);
    for (let at = 0; at < entries; at++) if (parts[at] > 0) this.#addEntry(first + at, parts[at] * perRate);
    for (let at = 0; at < this.#credit.size; at++) this.#addTerm(this.#credit.places[at], background);
    this.#credit.clear();
    this.#heldOut.clear();
    this.#inCell.clear();
    if (compared.length === 0) return;
    this.information.add(compared.length + stretchOf[dayPhases[row]], background);
    this.information.add(compared.length + stretchOf[weekPhases[row]], background);
    this.information.endOutcome(background);
  }

  testimony(): Testimony {
    const { credits, squares, gains, optimisms, cellSquares, binCredits, binLags } = this.#sums;
    return {
      credits: credits.toArray(),
      squares: squares.toArray(),
      gains: gains.toArray(),
      optimisms: optimisms.toArray(),
      cellSquares: cellSquares.toArray(),
      binCredits: binCredits.toArray(),
      binLags: binLags.toArray(),
      information: this.information.toArray(),
    };
  }

  #addEntry(entry: number, credit: number): void {
    const { layout, terms, cells, lagsMs } = this.#design;
    const term = terms[entry];
    const cell = cells[entry];
    this.#credit.add(term, credit);
    if (term >= layout.links) return;
    const inCell = this.#inCell.values[cell];
    this.#sums.cellSquares.add(cell, credit * inCell);
    // A histogram bends towards whatever lags it is shown, so each outcome is scored by the kernel of all the others.
    const left = Math.max(0, 1 - inCell / this.#trial.cellSupport[cell]);
    this.#heldOut.add(term, (credit * left) / (1 - inCell / this.#trial.kernelSupport[cell]));
    if (this.#profiledAt[term] === NONE) return;
    const place = layout.profile(this.#profiledAt[term], layout.binOfCell[cell]);
    this.#sums.binCredits.add(place, credit);
    this.#sums.binLags.add(place, (credit * lagsMs[entry]) / this.#reachMs);
  }

  #addTerm(term: number, background: number): void {
    const credit = this.#credit.values[term];
    const others = Math.max(background, 1 - credit);
    this.#sums.credits.add(term, credit);
    this.#sums.squares.add(term, credit * credit);
    const gain = Math.min(MOST_GAIN, Math.log1p(credit / others));
    this.#sums.gains.add(term, gain);
    this.#sums.optimisms.add(term, gain - Math.min(MOST_GAIN, Math.log1p(this.#heldOut.values[term] / others)));
    if (this.#comparedAt[term] !== NONE) this.information.add(this.#comparedAt[term], credit);
  }
}

/** For each number under `length`, its position in `list`, or NONE. */
function positionsOf(list: number[], length: number): Int32Array {
  const positions = new Int32Array(length).fill(NONE);
  for (const [position, item] of list.entries()) positions[item] = position;
  return positions;
}
