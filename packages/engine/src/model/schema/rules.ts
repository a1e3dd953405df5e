import * as z from "zod/mini";
import { MODEL_LIMITS } from "../limits.ts";
import { count, defined, described, duration, expression, list, name, optional, positive, text } from "./values.ts";

const decayKeys = {
  window: optional(duration, "The time after which a tenth remains. Give this or `halfLife`."),
  halfLife: optional(duration, "The time after which a half remains. Give this or `window`."),
};

export const scoreSchema = z.strictObject({
  ...decayKeys,
  weight: optional(expression, "What an event adds; it may be negative. Default: the event's weight."),
  where: optional(expression, "Count only events for which this is true."),
  groupBy: optional(name, "An attribute. Entities that share its value are also ranked as a group."),
});

const plainConditionKeys = {
  score: optional(name, "Holds while this score is `atLeast` or more."),
  atLeast: optional(positive, "With `score`: the level at which it starts to hold. Above 0."),
  clearBelow: optional(
    positive,
    "With `score`: once it holds, it goes on until the score is under this. Default: `atLeast`.",
  ),
  within: optional(duration, "Holds while `count` matching events are no older than this."),
  where: optional(expression, "With `within`: count only events for which this is true."),
  count: optional(count, "With `within`: how many events, or distinct values, it takes. Default: 1."),
  distinct: optional(name, "With `within`: count the different values of this field, in place of events."),
  is: optional(expression, "Holds while this is true of the entity's attributes. An unset attribute is null."),
};

/** One of `score`, `within`, `is`, `any`, `all` or `not`, with the keys that go with it. */
export interface ConditionSource extends z.input<z.ZodMiniObject<typeof plainConditionKeys, z.core.$strict>> {
  any?: ConditionSource[];
  all?: ConditionSource[];
  not?: ConditionSource;
}

// One mapping with every key, not a union of six: an editor offers them all, and an error never has to guess
// which sort of condition was meant.
const conditionSchema: z.ZodMiniType<unknown, ConditionSource> = defined(
  "condition",
  z.lazy(() => z.strictObject(conditionKeys)),
);

const conditions = defined("conditions", list(conditionSchema, MODEL_LIMITS.conditions).check(z.minLength(1)));

const conditionKeys = {
  ...plainConditionKeys,
  any: optional(conditions, "Holds while at least one of these conditions does."),
  all: optional(conditions, "Holds while each of these conditions does."),
  not: optional(conditionSchema, "Holds while this condition does not."),
};

export const flagSchema = z.strictObject({
  ...conditionKeys,
  for: optional(duration, "How long the condition must hold before the flag raises. Default: 0."),
  cooldown: optional(duration, "How long after clearing the flag cannot raise. Default: 0."),
});

const level = z.number().check(z.gte(0), z.lt(1, "must be under 1, which silence alone never reaches"));
const timeOfDay = z.string('a time of day, such as "22:00"');

const bumpSchema = z.strictObject({
  where: optional(expression, "Only events for which this is true bump the desire."),
  weight: described(expression, "What the event adds; it may be negative."),
});

export const desireSchema = z.strictObject({
  rise: described(z.strictObject(decayKeys), "How fast the gap between the value and 1 closes in silence."),
  bumps: optional(
    list(bumpSchema, MODEL_LIMITS.definitions),
    "Events that move the value at once. It stays between 0 and 1.",
  ),
  threshold: described(
    z.union([level, z.array(level).check(z.length(2))], "a level, or [low, high]"),
    "`[low, high]`: each cycle draws its threshold from this range. One number is a fixed threshold. From 0, and under 1.",
  ),
  every: optional(
    duration,
    "The length of a cycle: how often the value meets a threshold. At least 1s. Default: `30m`.",
  ),
  cooldown: optional(duration, "How long after a firing it cannot fire again. Default: 0."),
  resetOn: optional(expression, "An event for which this is true sets the value and the unanswered count to 0."),
  quiet: optional(
    z.strictObject({
      from: described(timeOfDay, "When quiet hours begin, as `22:00`."),
      to: described(timeOfDay, "When they end, as `06:00`."),
    }),
    "Local hours in which nothing fires.",
  ),
  timeZone: optional(
    z.union(
      [
        text,
        z.strictObject({
          attr: described(name, "The attribute that holds the entity's own zone."),
          default: optional(text, "The zone of an entity without one. Default: `UTC`."),
        }),
      ],
      "a zone's name, or { attr, default }",
    ),
    "The IANA zone of quiet hours and of the day in `maxPerDay`, or `{ attr, default }` for each entity's own. Default: `UTC`.",
  ),
  maxPerDay: optional(count, "The most firings in one local day. Default: no limit."),
  maxUnanswered: optional(
    z.union([count, z.literal("none")], "a whole number, or none"),
    "After this many firings with no `resetOn` event, it sleeps until the entity's next event. `none` for no limit. Default: 3.",
  ),
  while: optional(conditionSchema, "It fires only while this condition holds."),
});

export type DecaySource = z.input<typeof desireSchema>["rise"];
export type ScoreSource = z.input<typeof scoreSchema>;
export type FlagSource = z.input<typeof flagSchema>;
export type DesireSource = z.input<typeof desireSchema>;
