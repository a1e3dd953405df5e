import type { Cause, Engine } from "@ebbline/engine";
import { type DiaryRow, seededDiary } from "@ebbline/testkit/diary";
import { addRows, diaryEngine } from "./diaries.ts";

export const METHODS = ["the most recent event", "before learning", "after feedback", "after learn"] as const;

/** Few people give feedback for long. */
const OUTCOMES_WITH_FEEDBACK = 20;

/** How many symptoms of a diary's second year had a cause, and for how many each method put that meal first. */
export interface HeldOut {
  outcomes: number;
  right: Record<(typeof METHODS)[number], number>;
}

/** Each method learns from the first year alone. `lagMs` is the true typical lag. */
export function heldOut(seed: number, lagMs: number): HeldOut {
  const { rows } = seededDiary({ seed, days: 730, lagMs });
  const half = Math.floor(rows.length / 2);
  const [past, future] = [rows.slice(0, half), rows.slice(half)];
  const outcomes = future.filter((row) => row.causeMs !== undefined);
  const rightAfter = (prepare: (engine: Engine) => void): number => {
    const engine = diaryEngine(past);
    prepare(engine);
    addRows(engine, future);
    return outcomes.filter((row) => causesOf(engine, row, 1).some((cause) => isTrueCause(cause, row))).length;
  };
  const meals = rows.filter(({ type }) => type === "meal");
  const latestMealMs = (row: DiaryRow): number | undefined => meals.findLast(({ time }) => time <= row.time)?.time;
  return {
    outcomes: outcomes.length,
    right: {
      "the most recent event": outcomes.filter((row) => latestMealMs(row) === row.causeMs).length,
      "before learning": rightAfter(() => undefined),
      "after feedback": rightAfter((engine) => giveFeedback(engine, past)),
      "after learn": rightAfter((engine) => engine.learn()),
    },
  };
}

/** Someone who knows the truth confirms each true cause, and rejects whatever was listed above it. */
function giveFeedback(engine: Engine, rows: DiaryRow[]): void {
  for (const row of rows.filter(({ causeMs }) => causeMs !== undefined).slice(0, OUTCOMES_WITH_FEEDBACK)) {
    for (const cause of causesOf(engine, row, 10)) {
      const verdict = isTrueCause(cause, row) ? "confirm" : "reject";
      engine.feedback({ outcome: row.type, entity: row.entity, at: row.time, ref: cause.ref, verdict });
      if (verdict === "confirm") break;
    }
  }
}

function causesOf(engine: Engine, { type, entity, time }: DiaryRow, k: number): Cause[] {
  return engine.why({ outcome: type, entities: [entity], at: time, k }).causes;
}

function isTrueCause(cause: Cause, outcome: DiaryRow): boolean {
  return Date.parse(cause.time) === outcome.causeMs;
}
