import { ExactSums } from "../exact-sums.ts";
import type { Credits, Rates, Work } from "../protocol.ts";
import type { Design } from "./design.ts";
import { Intensity } from "./intensity.ts";

/** The expectation step: shares each outcome among its possible causes, in proportion to their rates. */
export function* shareCredit(design: Design, rates: Rates): Work<Credits> {
  const { plan, layout, firstEntries, dayPhases, weekPhases } = design;
  const intensity = new Intensity(design, rates);
  const terms = new ExactSums(layout.terms, plan.count);
  const cells = new ExactSums(layout.cells, plan.count);
  const phases = new ExactSums(design.phases, plan.count);
  let uncaused = 0;

  yield* design.eachRun(1, (subject, fromRow, toRow) => {
    for (let row = fromRow; row < toRow; row++) {
      const background = intensity.background(subject, row);
      const perRate = 1 / (background + intensity.caused(row));
      uncaused += background * perRate;
      phases.add(dayPhases[row], background * perRate);
      phases.add(weekPhases[row], background * perRate);
      const entries = firstEntries[row + 1] - firstEntries[row];
      terms.addEach(design.terms, firstEntries[row], intensity.parts, entries, perRate);
      cells.addEach(design.cells, firstEntries[row], intensity.parts, entries, perRate);
    }
    if (toRow < subject.endRow) return;
    // An entity lives on one shard, so its own background is fitted here and never travels.
    subject.background = uncaused;
    uncaused = 0;
  });
  return { terms: terms.toArray(), cells: cells.toArray(), phases: phases.toArray() };
}
