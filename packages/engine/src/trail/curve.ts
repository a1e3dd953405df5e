import { decayed, withEvent } from "@ebbline/core";
import { Level } from "@ebbline/scheduler/rows";
import { completed } from "../generators.ts";
import { endOf, instantOf } from "../queries/instant.ts";
import { pageSize } from "../queries/paging.ts";
import { plainConditions } from "../rules/conditions.ts";
import type { Curve, CurveArgs, CurvePoint, Threshold } from "./answers.ts";
import { inSteps } from "./steps.ts";
import type { Trail } from "./trail.ts";

const DEFAULT_POINTS = 500;

/** Events that make one point: those of an instant, or of a stretch of time if there are too many instants. */
interface Step extends Pick<CurvePoint, "events" | "weight" | "type"> {
  timeMs: number;
  /** What they add to the score, as of `timeMs`. */
  added: number;
}

/** A score over time, as the surviving events make it. The score at every point is exact, however they are merged. */
export function* traceCurve(trail: Trail, args: Omit<CurveArgs, "entity">): Generator<void, Curve> {
  const { ratePerMs } = trail.score;
  const { atMs, score: scoreNow } = trail.standing;
  const { fromMs = -Infinity, toMs = atMs } = args;
  const points: CurvePoint[] = [];
  const eras = yield* stepsByEra(trail, fromMs, toMs, pageSize({ k: args.k ?? DEFAULT_POINTS }));
  eras.forEach((steps, era) => {
    let [score, scoreMs] = [0, trail.resetsMs[era - 1] ?? -Infinity];
    if (era > 0 && scoreMs >= fromMs && scoreMs <= toMs) {
      points.push({ time: instantOf(scoreMs), score, events: 0, weight: 0, reset: true });
    }
    for (const { timeMs, added, events, weight, type } of steps) {
      score = withEvent(score, scoreMs, added, timeMs, ratePerMs);
      scoreMs = timeMs;
      const isLast = era === trail.resetsMs.length;
      const unlisted = isLast && trail.unlisted !== 0 ? decayed(trail.unlisted, timeMs - atMs, ratePerMs) : 0;
      if (timeMs >= fromMs) {
        points.push({ time: instantOf(timeMs), score: score + unlisted, events, weight, ...(type && { type }) });
      } else if (fromMs <= Math.min(toMs, trail.resetsMs[era] ?? Infinity)) {
        const left = decayed(score + unlisted, fromMs - timeMs, ratePerMs);
        points.push({ time: instantOf(fromMs), score: left, events: 0, weight: 0 });
      }
    }
  });
  return { ratePerMs, points, now: { time: instantOf(atMs), score: scoreNow }, thresholds: thresholdsOf(trail) };
}

/** The same, with no pause. */
export function curveOf(trail: Trail, args: Omit<CurveArgs, "entity">): Curve {
  return completed(traceCurve(trail, args));
}

/** In order of time. All that came before `fromMs` is one step. */
function* stepsByEra(trail: Trail, fromMs: number, toMs: number, most: number): Generator<void, Step[][]> {
  const { events, resetsMs } = trail;
  let [count, firstMs, lastMs] = [0, Infinity, -Infinity];
  yield* inSteps(events, ({ timeMs }) => {
    if (timeMs < fromMs || timeMs > toMs) return;
    count++;
    firstMs = Math.min(firstMs, timeMs);
    lastMs = Math.max(lastMs, timeMs);
  });
  const widthMs = count > most ? Math.ceil((lastMs + 1 - firstMs) / most) : 1;
  const originMs = count > 0 ? firstMs : 0;
  const eras = Array.from({ length: resetsMs.length + 1 }, () => new Map<number, Step>());
  yield* inSteps(events, (event) => {
    // A late event shows no earlier than the reset that it followed, and none later than the reset that ended it.
    const timeMs = Math.max(event.timeMs, resetsMs[event.era - 1] ?? -Infinity);
    if (timeMs > Math.min(toMs, resetsMs[event.era] ?? Infinity)) return;
    const key = timeMs < fromMs ? -Infinity : Math.floor((timeMs - originMs) / widthMs);
    const step = eras[event.era].get(key) ?? { timeMs, added: 0, events: 0, weight: 0, type: event.type };
    step.added = withEvent(step.added, step.timeMs, trail.contributionOf(event, timeMs), timeMs, trail.score.ratePerMs);
    step.timeMs = Math.max(step.timeMs, timeMs);
    step.weight += event.weight;
    if (step.type !== event.type) step.type = undefined;
    if (step.events++ === 0) eras[event.era].set(key, step);
  });
  return eras.map((steps) => [...steps.values()].sort((a, b) => a.timeMs - b.timeMs));
}

function thresholdsOf({ model, score, standing }: Trail): Threshold[] {
  return model.flags.flatMap(({ name, condition }) =>
    plainConditions(condition).flatMap(({ plain }) => {
      if (plain.kind !== "score" || plain.score !== score.name) return [];
      const { atLeast, clearBelow } = plain;
      const level = new Level(score.ratePerMs, clearBelow ?? atLeast);
      const untilMs = level.heldUntil(standing.score, standing.atMs, standing.atMs, -Infinity);
      const until = untilMs === -Infinity ? null : endOf(untilMs);
      return [{ flag: name, atLeast, ...(clearBelow !== undefined && { clearBelow }), until }];
    }),
  );
}
