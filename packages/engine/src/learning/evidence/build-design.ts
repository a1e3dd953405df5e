import { NONE } from "@ebbline/segment-index";
import { InputError } from "../../errors.ts";
import { binOf } from "../layout.ts";
import type { Work } from "../protocol.ts";
import type { Design } from "./design.ts";
import type { Roles } from "./roles.ts";
import type { Watch } from "./watch.ts";

/** Writes a row for each outcome in the timelines. Refuses to write more than `mostEntries`. */
export function* buildDesign(design: Design, roles: Roles, watch: Watch, mostEntries: number): Work {
  const { ids, starts, times } = roles.timelines;
  const reachMs = design.plan.causes.reduce((most, { withinMs }) => Math.max(most, withinMs), 0);
  let unreported = 0;
  for (let timeline = 0; timeline < ids.length; timeline++) {
    const end = starts[timeline + 1];
    const firstRow = design.rows;
    let echoes: EchoCounter | undefined;
    // The events that can be causes, which include the later ones of the outcome's own instant.
    let oldest = starts[timeline];
    let newest = oldest;
    for (let event = oldest; event < end; event++) {
      unreported++;
      if (roles.isOutcome(event)) {
        const timeMs = times[event];
        while (times[oldest] < timeMs - reachMs) oldest++;
        while (newest + 1 < end && times[newest + 1] <= timeMs) newest++;
        for (let earlier = newest; earlier >= oldest; earlier--) addCause(design, roles, earlier, timeMs);
        echoes ??= new EchoCounter(design);
        echoes.addTo(design, timeMs);
        design.endRow(timeMs);
        if (design.entries > mostEntries) throw tooDense(design.plan.outcome);
        unreported += 20 + 6 * (newest - oldest);
      }
      if (unreported > 10_000) {
        yield unreported;
        unreported = 0;
      }
    }
    if (echoes) design.subjects.push({ timeline, firstRow, endRow: design.rows, spanMs: watch.spansMs[timeline] });
  }
}

function addCause(design: Design, roles: Roles, event: number, outcomeMs: number): void {
  const cause = roles.causeOf(event);
  if (cause === NONE) return;
  const { times, featureOffsets } = roles.timelines;
  const { withinMs, edgesMs } = design.plan.causes[cause];
  const lagMs = outcomeMs - times[event];
  const weight = roles.weightOf(event);
  if (lagMs > withinMs || weight === 0) return;
  const cell = design.layout.cell(cause, binOf(edgesMs, lagMs));
  for (let at = featureOffsets[event]; at < featureOffsets[event + 1]; at++) {
    const link = roles.linkAt(at);
    if (link !== NONE) design.addEntry(link, cell, weight, lagMs);
  }
}

/** Counts a timeline's earlier outcomes in each echo's range of lag, with two cursors a range that only move on. */
class EchoCounter {
  readonly #firsts: number[];
  readonly #ends: number[];

  constructor({ plan, rows }: Design) {
    this.#firsts = plan.echoes.map(() => rows);
    this.#ends = plan.echoes.map(() => rows);
  }

  addTo(design: Design, timeMs: number): void {
    const { plan, layout, timesMs, rows } = design;
    for (let echo = 0; echo < plan.echoes.length; echo++) {
      const [fromMs, toMs] = plan.echoes[echo];
      while (this.#firsts[echo] < rows && timeMs - timesMs[this.#firsts[echo]] >= toMs) this.#firsts[echo]++;
      while (this.#ends[echo] < rows && timeMs - timesMs[this.#ends[echo]] >= fromMs) this.#ends[echo]++;
      const count = this.#ends[echo] - this.#firsts[echo];
      if (count > 0) design.addEntry(layout.echoTerm(echo), layout.echoCell(echo), count, fromMs);
    }
  }
}

function tooDense(outcome: string): InputError {
  return new InputError(
    "too_large",
    `Too many events come before each ${JSON.stringify(outcome)} to learn from. ` +
      "Shorten `within`, narrow `scope`, name fewer causes, or use more workers.",
    { outcome },
  );
}
