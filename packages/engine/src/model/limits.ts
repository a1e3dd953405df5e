/** What a model may ask for. Each is far above real use, and together they bound the work that one event can cause. */
export const MODEL_LIMITS = {
  /** Of each: inputs, scores, flags, desires, and the bumps of a desire. */
  definitions: 256,
  /** Of each: outcomes, the cause types and rules of one, the fields in a list, and a histogram's bins. */
  listed: 1000,
  /** Plain conditions in one flag or `while`. */
  conditions: 64,
  /** `any`, `all` and `not` inside one another. */
  nesting: 16,
  /** A window keeps this many times for each entity. Also the most for `maxPerDay` and `maxUnanswered`. */
  count: 10_000,
  nameLength: 1024,
  /** The size of a weight, a threshold or a multiplier. */
  magnitude: 1e100,
  durationMs: 36_500 * 86_400_000,
  shortestCycleMs: 1000,
  /** In the whole document, links included. */
  values: 1_000_000,
} as const;
