import { z } from "zod";

export const MAX_K = 10_000;

/** A value of a field or an attribute. */
export type Value = null | boolean | number | string | Value[] | { [key: string]: Value };

const MAX_NESTING = 64;

/** `JSON.parse` reads 1e999 as Infinity and any depth of nesting, and neither could be written back. */
function isStorable(value: unknown, depth: number): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return true;
  return depth < MAX_NESTING && Object.values(value).every((item) => isStorable(item, depth + 1));
}

/** Any JSON object. It is passed on untouched, since `z.record` would leave out a key named `__proto__`. */
export const Fields = z
  .custom<Record<string, Value>>(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value) && isStorable(value, 0),
    `expected an object, with finite numbers and at most ${MAX_NESTING} levels`,
  )
  .meta({ type: "object" });

/** ISO 8601 text, a `Date`, or a number: epoch seconds, milliseconds, microseconds or nanoseconds, by its size. */
export type Time = string | number | Date;
export const Time = z
  .custom<Time>((value) => typeof value === "string" || typeof value === "number", "expected a time")
  .meta({ type: ["string", "number"], description: "ISO 8601, or an epoch number whose size gives its unit." });

/** Events may give an id as a number, so a request may too. One that JSON cannot hold exactly must be text. */
export const EntityId = z.preprocess((id) => (Number.isSafeInteger(id) ? String(id) : id), z.string());

export const Instant = z.string().meta({ format: "date-time" });
export const Count = z.int().min(0);
export const K = z.int().min(1).max(MAX_K).describe("The most items to return.");

/** The parameters of every paged call. */
export const paging = { k: K.optional(), after: z.string().optional().describe("The `next` of the page before.") };
export const Next = z.string().nullable().describe("Pass as `after` for the next page. Null on the last.");

export const Found = z.object({ found: Count.describe("The entities, or events, that the call acted on.") });
export type Found = z.infer<typeof Found>;
