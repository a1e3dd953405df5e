import { ExactSums } from "../exact-sums.ts";
import { cyclesOf, phaseCount, timeInPhaseMs } from "../phases.ts";
import type { Plan, Timelines, Work } from "../protocol.ts";
import { eachEvent } from "./timelines.ts";

/** Events that come at random leave a gap this many times their mean once in 3,000 gaps. */
const SILENCE_IN_MEAN_GAPS = 8;

/** When each timeline was being recorded. */
export interface Watch {
  spansMs: Float64Array;
  endsMs: Float64Array;
  /** Over all timelines, the time in each phase. */
  phasesMs: number[];
}

/**
 * An entity is watched from a little before its first event until a little after its last, apart from long silences.
 * Counting the months before someone began a diary would lower their background rate, and make every meal look guilty.
 */
export function* watchOf(timelines: Timelines, plan: Plan): Work<Watch> {
  const { ids, starts, times } = timelines;
  const cycles = cyclesOf(plan.unitMs);
  const wholeMs = plan.toMs - plan.fromMs;
  const spansMs = new Float64Array(ids.length);
  const endsMs = new Float64Array(ids.length);
  const phasesMs = new ExactSums(phaseCount(plan.unitMs), plan.entities * wholeMs);

  for (let timeline = 0; timeline < ids.length; timeline++) {
    const firstMs = times[starts[timeline]];
    const lastMs = times[starts[timeline + 1] - 1];
    const overallGapMs = (yield* meanGapMs(timelines, timeline, Infinity)) ?? wholeMs;
    const silenceMs = Math.max(SILENCE_IN_MEAN_GAPS * overallGapMs, 2 * plan.reachMs + plan.unitMs);
    const usualGapMs = (yield* meanGapMs(timelines, timeline, silenceMs)) ?? wholeMs;
    const beforeMs = Math.floor(usualGapMs / plan.unitMs) * plan.unitMs;
    const afterMs = Math.max(beforeMs, Math.floor(plan.reachMs / plan.unitMs) * plan.unitMs) + plan.unitMs;

    const watch = (openMs: number, closeMs: number): void => {
      const fromMs = Math.max(plan.fromMs, openMs - beforeMs);
      const toMs = Math.min(plan.toMs, closeMs + afterMs);
      spansMs[timeline] += toMs - fromMs;
      endsMs[timeline] = toMs;
      for (const cycle of cycles) {
        for (let nth = 0; nth < cycle.count; nth++) {
          phasesMs.add(cycle.first + nth, timeInPhaseMs(cycle, nth, toMs) - timeInPhaseMs(cycle, nth, fromMs));
        }
      }
    };
    let openMs = firstMs;
    let previousMs = firstMs;
    yield* eachEvent(timelines, timeline, 1, (event) => {
      if (times[event] - previousMs > silenceMs) {
        watch(openMs, previousMs);
        openMs = times[event];
      }
      previousMs = times[event];
    });
    watch(openMs, lastMs);
    yield 100;
  }
  return { spansMs, endsMs, phasesMs: phasesMs.toArray() };
}

/** The mean of a timeline's gaps that are above 0 and at most `longestMs`, if it has any. */
function* meanGapMs(timelines: Timelines, timeline: number, longestMs: number): Work<number | undefined> {
  const { starts, times } = timelines;
  let gaps = 0;
  let totalMs = 0;
  yield* eachEvent(timelines, timeline, 1, (event) => {
    const gapMs = event > starts[timeline] ? times[event] - times[event - 1] : 0;
    if (gapMs === 0 || gapMs > longestMs) return;
    gaps++;
    totalMs += gapMs;
  });
  return gaps > 0 ? totalMs / gaps : undefined;
}
