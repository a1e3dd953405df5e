import { decayRate } from "@ebbline/core";
import { expect, test } from "vitest";
import { ScoreCourse } from "./score-course.ts";

test("the line falls between events, and rises straight up at each", () => {
  const steps = [
    { timeMs: 0, score: 8 },
    { timeMs: 20, score: 6 },
  ];
  const samples = new ScoreCourse(steps, decayRate({ halfLife: 10 })).samples(0, 30, 10);
  const expected = [
    [0, 8],
    [10, 4],
    [20, 2],
    [20, 6],
    [30, 3],
  ];
  expect(samples).toEqual(expected.map(([timeMs, score]) => [timeMs, expect.closeTo(score, 9)]));
});
