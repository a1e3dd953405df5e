import * as z from "zod/mini";
import { described, duration, expression, fraction, list, name, named, nonNegative, optional } from "./values.ts";

const LONGEST_LAG = "The longest lag at which an event can be a cause.";
const FADED = `${LONGEST_LAG} Default: where the kernel falls to a thousandth.`;

export const kernelSchema = z.discriminatedUnion("kernel", [
  z.strictObject({
    kernel: described(z.literal("exponential"), "The more recent, the more likely."),
    halfLife: described(duration, "The lag at which an event counts half."),
    within: optional(duration, FADED),
  }),
  z.strictObject({
    kernel: described(z.literal("lognormal"), "Most likely after a typical delay, with a long tail."),
    peak: described(duration, "The most likely lag."),
    spread: optional(
      z.number().check(z.gte(0.001), z.lte(10)),
      "The width, as the standard deviation of the lag's logarithm. Default: 0.75.",
    ),
    within: optional(duration, FADED),
  }),
  z.strictObject({
    kernel: described(z.literal("uniform"), "Every lag in a range is as likely."),
    from: optional(duration, "The shortest lag. Default: 0."),
    within: described(duration, LONGEST_LAG),
  }),
  z.strictObject({
    kernel: described(z.literal("histogram"), "Any shape, in steps. This is what `ebbline learn` writes."),
    edges: described(z.array(duration).check(z.minLength(2)), "The lags at which bins begin and end, rising."),
    heights: described(list(nonNegative), "One for each bin. They are scaled so that the tallest is 1."),
    within: optional(duration, `${LONGEST_LAG} Default: the last edge.`),
  }),
]);

const ruleSchema = z.strictObject({
  type: optional(name, "Only causes of this type."),
  feature: optional(name, "Only causes with this feature."),
  where: optional(expression, "Only when this is true of the query's `context`."),
  multiply: described(nonNegative, "What the cause's score is multiplied by. 0 rules it out."),
});

export const outcomeSchema = z.strictObject({
  causes: described(
    named(kernelSchema),
    'The lag kernel of each event type that can be a cause. `"*"` is any other type.',
  ),
  links: optional(named(fraction), "Starting strengths from 0 to 1, by feature."),
  prior: optional(fraction, "The starting strength of every other feature. Default: 0.05."),
  scope: optional(
    z.union(
      [
        z.enum(["entity", "all"]),
        z.strictObject({ related: described(name, "An attribute that lists other entities, whose events count too.") }),
      ],
      "entity, all or { related: ATTRIBUTE }",
    ),
    "Whose events can be causes: the `entity`'s own, those of `all`, or `{ related }`. Default: `entity`.",
  ),
  learn: optional(
    z.enum(["global", "entity"]),
    "With `entity`, each entity learns its own links, starting from the global ones. Default: `global`.",
  ),
  rules: optional(list(ruleSchema), "What you know that the data does not. Every rule that matches a cause applies."),
  chains: optional(
    z.boolean(),
    "For types that can cause each other. If true, `ebbline learn` orders them from root causes to symptoms, keeps " +
      "only the links that run that way, and also reports those that act through other outcomes. Default: false.",
  ),
  background: optional(
    z.strictObject({ every: described(duration, "The mean time between one entity's outcomes that have no cause.") }),
    "Written by `ebbline learn`. With it, answers give each cause's `share` and the `unexplained` rest.",
  ),
});

export type KernelSource = z.input<typeof kernelSchema>;
export type OutcomeSource = z.input<typeof outcomeSchema>;
