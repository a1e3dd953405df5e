import { NONE } from "@ebbline/segment-index";
import { binOf } from "../layout.ts";
import type { Company, Rates, Work } from "../protocol.ts";
import type { Design } from "./design.ts";
import { Intensity } from "./intensity.ts";
import type { Roles } from "./roles.ts";
import { SparseVector } from "./sparse-vector.ts";

/** Fractions are counted in whole units of this, so that their sums are exact. */
const GRAIN = 2 ** -24;

const inGrains = (amount: number): number => Math.round(amount / GRAIN) * GRAIN;

/**
 * Looks at the history from the side of the exposures to some links: which other features came at the same instant,
 * and whether an outcome followed. An exposure is at most one success, however many outcomes it is credited with.
 */
export function* findCompany(design: Design, roles: Roles, rates: Rates, links: number[]): Work<Company[]> {
  if (links.length === 0) return [];
  const { ids, starts, times } = roles.timelines;
  const intensity = new Intensity(design, rates);
  const perRate = new Float64Array(design.rows);
  yield* design.eachRun(1, (subject, fromRow, toRow) => {
    for (let row = fromRow; row < toRow; row++) {
      perRate[row] = 1 / (intensity.background(subject, row) + intensity.caused(row));
    }
  });
  const instant = new Instant(design, roles, rates, perRate, links);
  const subjects = new Map(design.subjects.map((subject) => [subject.timeline, subject]));
  for (let timeline = 0; timeline < ids.length; timeline++) {
    let { firstRow: row = 0, endRow = 0 } = subjects.get(timeline) ?? {};
    for (let event = starts[timeline]; event < starts[timeline + 1]; event++) {
      while (row < endRow && design.timesMs[row] < times[event]) row++;
      instant.add(event, row, endRow);
      if (event + 1 === starts[timeline + 1] || times[event + 1] > times[event]) instant.end();
      if (instant.work > 10_000) {
        yield instant.work;
        instant.work = 0;
      }
    }
  }
  return instant.company();
}

/** Gathers the events of one instant of a timeline, then adds them to the counts. */
class Instant {
  work = 0;
  readonly #design: Design;
  readonly #roles: Roles;
  readonly #rates: Rates;
  readonly #perRate: Float64Array;
  /** For each link in question, by the other. */
  readonly #company: (Map<number, Company> | undefined)[];
  readonly #exposures: SparseVector;
  readonly #expected: SparseVector;
  readonly #credits: SparseVector;

  constructor(design: Design, roles: Roles, rates: Rates, perRate: Float64Array, links: number[]) {
    this.#design = design;
    this.#roles = roles;
    this.#rates = rates;
    this.#perRate = perRate;
    this.#company = Array.from({ length: design.layout.links });
    for (const link of links) this.#company[link] = new Map();
    this.#exposures = new SparseVector(design.layout.links);
    this.#expected = new SparseVector(design.layout.links);
    this.#credits = new SparseVector(design.layout.links);
  }

  /** The outcomes from `row` up to `endRow` are those of the timeline that are not earlier. */
  add(event: number, row: number, endRow: number): void {
    this.work += 4;
    const cause = this.#roles.causeOf(event);
    if (cause === NONE || this.#roles.weightOf(event) === 0) return;
    const { featureOffsets } = this.#roles.timelines;
    let perStrength: number | undefined;
    for (let at = featureOffsets[event]; at < featureOffsets[event + 1]; at++) {
      const link = this.#roles.linkAt(at);
      if (link === NONE) continue;
      this.#exposures.add(link, 1);
      if (!this.#company[link]) continue;
      perStrength ??= this.#creditPerStrength(event, cause, row, endRow);
      this.#expected.add(link, this.#roles.weightOf(event) * this.#rates.strengths[link]);
      this.#credits.add(link, perStrength * this.#rates.strengths[link]);
    }
  }

  end(): void {
    const { places, values, size } = this.#exposures;
    for (let one = 0; one < size; one++) {
      const link = places[one];
      const byOther = this.#company[link];
      if (!byOther) continue;
      const expected = inGrains(Math.min(values[link], this.#expected.values[link]));
      const successes = inGrains(Math.min(values[link], this.#credits.values[link]));
      for (let at = 0; at < size; at++) {
        let counts = byOther.get(places[at]);
        if (!counts) {
          counts = [link, places[at], 0, 0, 0];
          byOther.set(places[at], counts);
        }
        counts[2] += values[link];
        counts[3] += expected;
        counts[4] += successes;
      }
      this.work += 3 * size;
    }
    this.#exposures.clear();
    this.#expected.clear();
    this.#credits.clear();
  }

  company(): Company[] {
    return this.#company.flatMap((byOther) => [...(byOther?.values() ?? [])]);
  }

  #creditPerStrength(event: number, cause: number, firstRow: number, endRow: number): number {
    const { plan, layout, timesMs } = this.#design;
    const { withinMs, edgesMs } = plan.causes[cause];
    const timeMs = this.#roles.timelines.times[event];
    let sum = 0;
    for (let row = firstRow; row < endRow && timesMs[row] - timeMs <= withinMs; row++) {
      sum += this.#rates.densities[layout.cell(cause, binOf(edgesMs, timesMs[row] - timeMs))] * this.#perRate[row];
      this.work += 2;
    }
    return sum * this.#roles.weightOf(event);
  }
}
