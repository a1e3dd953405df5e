import { didYouMean, EVENT_LIMITS, InputError } from "@ebbline/engine/shard";
import type { z } from "zod";
import { HTTP_LIMITS } from "./limits.ts";

type Place = "parameter" | "key";

const SHOWN_CHARACTERS = 200;
/** A bare `?dryRun` is on. `True` is how Python writes it. */
const SWITCHES = new Map([
  ...["", "true", "True", "1"].map((text) => [text, true] as const),
  ...["false", "False", "0"].map((text) => [text, false] as const),
]);
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Reads a query string's texts as the numbers and booleans that its schema expects, then checks them. */
export function checkQuery<T>(schema: z.ZodType<T> & { shape: z.ZodRawShape }, texts: Record<string, unknown>): T {
  for (const name in texts) {
    const text = texts[name];
    if (typeof text !== "string") throw badRequest("parameter", name, "is given more than once.");
    if (!Object.hasOwn(schema.shape, name)) continue;
    const value = typed(text, schema.shape[name]);
    // A form or a URL template leaves a parameter blank to mean that it is not given.
    texts[name] = value === "" ? undefined : value;
  }
  return check(schema, texts, "parameter");
}

function typed(text: string, { _zod: { def } }: z.core.$ZodType): unknown {
  if (def.type === "optional") return typed(text, (def as z.core.$ZodOptionalDef).innerType);
  if (def.type === "number" && text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  if (def.type === "boolean" && SWITCHES.has(text)) return SWITCHES.get(text);
  return text;
}

/** Reads a body as JSON whatever its media type, since `curl -d` calls everything a form, then checks it. */
export function checkBody<T>(schema: z.ZodType<T>, bytes: Uint8Array): T {
  let json: unknown;
  try {
    json = bytes.length === 0 ? {} : JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    throw new InputError("bad_body", `The body is not JSON: ${(error as Error).message}.`);
  }
  return check(schema, withoutNulls(json), "key");
}

/** Many languages write a field that is not set as null. */
function withoutNulls(json: unknown): unknown {
  if (typeof json !== "object" || json === null || Array.isArray(json)) return json;
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, value ?? undefined]));
}

function check<T>(schema: z.ZodType<T>, input: unknown, place: Place): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  // A misspelt name also leaves the right one missing, and the misspelling is the thing to report.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code === "unrecognized_keys") {
    const name = issue.keys[0].slice(0, SHOWN_CHARACTERS);
    const known = Object.keys((schema as Partial<z.ZodObject>).shape ?? {});
    throw badRequest(place, name, `is unknown.${didYouMean(name, known)}`);
  }
  const reason = issue.message.replace(/^Invalid \w+: /, "").replace(/^\w/, (letter) => letter.toLowerCase());
  if (issue.path.length === 0) throw new InputError("bad_body", `The body is wrong: ${reason}.`);
  const value = issue.path.reduce((inner, key) => (inner as Record<PropertyKey, unknown>)[key], input);
  throw badRequest(place, issue.path.join("."), value === undefined ? "is missing." : `is wrong: ${reason}.`, value);
}

/** A fault in one named part of a request. */
export function badRequest(place: Place | "header", field: string, fault: string, value?: unknown): InputError {
  const shown = typeof value === "string" ? value.slice(0, SHOWN_CHARACTERS) : value;
  const details = typeof shown === "object" ? { field } : { field, value: shown };
  return new InputError("bad_request", `The ${place} ${JSON.stringify(field)} ${fault}`, details);
}

export function checkId(id: string): string {
  if (id.length * 3 <= EVENT_LIMITS.idBytes || Buffer.byteLength(id) <= EVENT_LIMITS.idBytes) return id;
  throw new InputError("id_too_long", `An id has at most ${EVENT_LIMITS.idBytes} bytes. Use a shorter one, or a hash.`);
}

export function checkIdempotencyKey(key: string | string[] | undefined): string | undefined {
  const most = HTTP_LIMITS.idempotencyKeyLength;
  if (key === undefined || (typeof key === "string" && key.length > 0 && key.length <= most)) return key;
  throw badRequest("header", "Idempotency-Key", `must have from 1 to ${most} characters.`);
}
