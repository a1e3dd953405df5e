import { count, duration, list, name, named, nonNegative, text } from "@ebbline/engine/schema";
import * as z from "zod/mini";

const MOST_LISTED = 100_000;

const moment = z.union(
  [z.string(), z.literal(0)],
  "a time since the start, such as 3d, or an instant such as 2026-03-08T05:30Z",
);
const row = z.record(z.string(), z.unknown());
const amount = z.union([z.number(), z.array(z.number()).check(z.length(2))], "a number, or [low, high]");

const transitionSchema = z.strictObject({
  entity: name,
  kind: z.enum(["raised", "cleared", "fired"]),
  name,
  at: z.optional(z.union([moment, z.array(moment).check(z.length(2))], "a time, or [earliest, latest]")),
});

const rankingSchema = z.strictObject({
  score: name,
  group: z.optional(name),
  over: z.optional(name),
  min: z.optional(z.number()),
  entities: list(name),
});

const explanationSchema = z.strictObject({
  outcome: name,
  entity: z.optional(name),
  context: z.optional(row),
  causes: list(
    z.strictObject({
      entity: z.optional(name),
      type: z.optional(name),
      feature: z.optional(name),
      at: z.optional(moment),
      score: z.optional(amount),
    }),
  ),
});

const expectSchema = z.strictObject({
  scores: z.optional(named(named(amount))),
  flags: z.optional(named(named(z.boolean()))),
  desires: z.optional(named(named(amount))),
  firings: z.optional(named(named(amount))),
  absent: z.optional(list(name)),
  transitions: z.optional(list(transitionSchema)),
  top: z.optional(list(rankingSchema)),
  why: z.optional(list(explanationSchema)),
});

const stepSchema = z.strictObject({
  at: moment,
  events: z.optional(list(row, MOST_LISTED)),
  source: z.optional(text),
  repeat: z.optional(z.strictObject({ times: count, every: duration })),
  set: z.optional(z.strictObject({ entity: name, attrs: row, for: z.optional(duration) })),
  reset: z.optional(z.strictObject({ entity: name, name: z.optional(name) })),
  retract: z.optional(name),
  expect: z.optional(expectSchema),
});

const testSchema = z.strictObject({
  name: text,
  start: z.optional(z.string("an instant, such as 2026-03-08T05:30Z")),
  timeline: list(stepSchema, MOST_LISTED).check(z.minLength(1)),
});

export const testFileSchema = z.strictObject({
  model: z.union([text, row], "a model's file, a preset's name, or the model itself"),
  seed: z.optional(z.int().check(z.gte(0))),
  tolerance: z.optional(nonNegative),
  tests: list(testSchema).check(z.minLength(1)),
});

export type TestFileSource = z.input<typeof testFileSchema>;
export type TestSource = z.input<typeof testSchema>;
export type StepSource = z.input<typeof stepSchema>;
export type ExpectSource = z.input<typeof expectSchema>;
export type TransitionSource = z.input<typeof transitionSchema>;
export type RankingSource = z.input<typeof rankingSchema>;
export type ExplanationSource = z.input<typeof explanationSchema>;
export type Amount = z.input<typeof amount>;
export type Moment = z.input<typeof moment>;
