import * as z from "zod/mini";
import { MODEL_LIMITS } from "../limits.ts";

/** Editors show the description, and the reference in the docs is made of them. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

/** Names a schema that is used in several places, so that JSON Schema states it once. */
export function defined<Schema extends z.ZodMiniType>(id: string, schema: Schema): Schema {
  z.globalRegistry.add(schema, { id });
  return schema;
}

/** A key that may be left out. */
export function optional<Schema extends z.ZodMiniType>(schema: Schema, description: string): z.ZodMiniOptional<Schema> {
  return described(z.optional(schema), description);
}

/** Stands in for `__proto__` while a document is checked, since zod passes over that key without looking at its value. */
export const PROTO_STAND_IN = "\0__proto__";

function exposeProto(value: unknown): unknown {
  const own = typeof value === "object" && value !== null && Object.getOwnPropertyDescriptor(value, "__proto__");
  return own ? { ...value, [PROTO_STAND_IN]: own.value } : value;
}

/** A mapping whose keys are names of the user's choosing. */
export function named<Item extends z.ZodMiniType>(item: Item): z.ZodMiniType<unknown, Record<string, z.input<Item>>> {
  const record = z.pipe(z.transform(exposeProto), z.record(z.string(), item));
  return record as z.ZodMiniType<unknown, Record<string, z.input<Item>>>;
}

export function list<Item extends z.ZodMiniType>(item: Item, most: number = MODEL_LIMITS.listed): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(most));
}

export const text = z.string().check(z.minLength(1), z.maxLength(MODEL_LIMITS.nameLength));

/** Fields, event types and features are often numbers: a year's column, an alarm's id. */
export const name = defined(
  "name",
  z.union([text, z.int()], "a name, in quotes if it could be read as something else"),
);

export const names = defined("names", z.union([name, list(name)], "a name or a list of names"));

export const expression = defined(
  "expression",
  z.union([z.string(), z.number(), z.boolean()], "an expression, such as 1 + hours / 3"),
);

/** A bare number is refused, since `within: 600` could mean seconds as well as milliseconds. */
export const duration = defined(
  "duration",
  z.union([z.string(), z.literal(0)], "a duration with its unit, such as 30s, 15m, 2h or 30d"),
);

export const count = z.int().check(z.gte(1), z.lte(MODEL_LIMITS.count));

export const positive = z.number().check(z.gt(0), z.lte(MODEL_LIMITS.magnitude));

export const nonNegative = z.number().check(z.gte(0), z.lte(MODEL_LIMITS.magnitude));

export const fraction = z.number().check(z.gte(0), z.lte(1));
