import * as z from "zod/mini";
import { MODEL_LIMITS } from "../limits.ts";
import { inputSchema } from "./input.ts";
import { outcomeSchema } from "./outcome.ts";
import { desireSchema, flagSchema, scoreSchema } from "./rules.ts";
import { duration, list, named, optional } from "./values.ts";

const storageSchema = z.strictObject({
  segment: optional(
    duration,
    "The span of time that one segment of possible causes covers. At least 1s. Default: `15m`.",
  ),
  keep: optional(
    duration,
    "How long the service keeps possible causes. Default: `90d`, or the longest kernel if that is longer.",
  ),
  history: optional(
    z.union([z.string(), z.literal(0)], "a duration, forever or none"),
    "How long the service keeps its journal: a duration, `forever` or `none`. Default: `forever`.",
  ),
});

/** The shape of a model as people write it. What a shape cannot say, such as that a name exists, `resolve/` checks. */
export const modelSchema = z.strictObject({
  $schema: optional(z.string(), "Where an editor finds this schema. Ebbline ignores it."),
  input: optional(
    z.union(
      [inputSchema, list(inputSchema, MODEL_LIMITS.definitions).check(z.minLength(1))],
      "a mapping, or a list of them",
    ),
    "How a row becomes events. In a list, each mapping that matches the row makes its own.",
  ),
  scores: optional(named(scoreSchema), "How hot: sums of event weights that fade with time, by name."),
  flags: optional(named(flagSchema), "When to act: conditions that raise and clear at the exact instant, by name."),
  desires: optional(
    named(desireSchema),
    "When to act unprompted: pressure that builds in silence until it fires, by name.",
  ),
  outcomes: optional(named(outcomeSchema), 'Why: the event types to explain. `"*"` is any other type.'),
  storage: optional(storageSchema, "What is kept, and for how long."),
});

/** A model as people write it, in YAML, JSON or TypeScript. */
export type ModelInput = z.input<typeof modelSchema>;
