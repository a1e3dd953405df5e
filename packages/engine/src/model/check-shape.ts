import * as z from "zod/mini";
import { MODEL_LIMITS } from "./limits.ts";
import { didYouMean } from "./nearest.ts";
import { ModelError, type Path, type Problem, refuse } from "./problems.ts";
import { PROTO_STAND_IN } from "./schema/values.ts";

const MOST_PROBLEMS = 10;
const LONGEST_SHOWN = 60;

/** Each level of conditions is a mapping and a list, and a few levels lie above the first. */
const DEEPEST = 2 * MODEL_LIMITS.nesting + 8;

const NOUNS: Record<string, string> = {
  object: "a mapping of keys to values",
  record: "a mapping of names to values",
  array: "a list",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

/**
 * Throws a `ModelError` unless `document` fits `schema`. Callers go on with the document itself and not with zod's
 * copy, which would have lost any key named `__proto__`.
 */
export function checkShape<Schema extends z.ZodMiniType>(
  schema: Schema,
  document: unknown,
): asserts document is z.input<Schema> {
  checkSize(document);
  const result = z.safeParse(schema, document, { reportInput: true, error: requirement, jitless: true });
  if (!result.success) throw new ModelError(problemsOf(result.error.issues, []).slice(0, MOST_PROBLEMS));
}

/** Comes first because the schema recurses, and a document may even contain itself. */
function checkSize(document: unknown): void {
  let values = 0;
  const path: Path = [];
  const visit = (value: unknown): void => {
    if (++values > MODEL_LIMITS.values) refuse([], `It holds over ${MODEL_LIMITS.values} values. Make it smaller.`);
    if (typeof value !== "object" || value === null) return;
    if (path.length > DEEPEST) refuse(path.slice(0, 2), "nests too deeply, or contains itself. Flatten it.");
    for (const [key, item] of Object.entries(value)) {
      path.push(Array.isArray(value) ? Number(key) : key);
      visit(item);
      path.pop();
    }
  };
  visit(document);
}

/** What the schema wanted. For unknown keys it is the valid ones, which zod tells only here. */
function requirement(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodMiniObject).shape).join(", ");
    case "invalid_type":
      return NOUNS[issue.expected];
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union":
      return "options" in issue ? oneOf(issue.options as unknown[]) : undefined;
    case "too_small":
      return bound(issue.exact ? "exactly" : issue.inclusive ? "at least" : "above", issue.minimum, issue.origin);
    case "too_big":
      return bound(issue.exact ? "exactly" : issue.inclusive ? "at most" : "under", issue.maximum, issue.origin);
  }
}

function oneOf(values: readonly unknown[]): string {
  return values.length === 1 ? String(values[0]) : `${values.slice(0, -1).join(", ")} or ${values.at(-1)}`;
}

function bound(relation: string, limit: number | bigint, origin: string): string {
  const unit = origin === "array" ? "item" : origin === "string" ? "character" : undefined;
  return unit ? `must have ${relation} ${limit} ${unit}${limit === 1 ? "" : "s"}` : `must be ${relation} ${limit}`;
}

function problemsOf(issues: z.core.$ZodIssue[], base: Path): Problem[] {
  // A misspelt key is also a missing one, and the misspelling is the one to report.
  const misspelt = issues.filter((issue) => issue.code === "unrecognized_keys");
  return (misspelt.length > 0 ? misspelt : issues).slice(0, MOST_PROBLEMS).flatMap((issue) => {
    const path = [...base, ...issue.path.map((step) => (step === PROTO_STAND_IN ? "__proto__" : step))] as Path;
    switch (issue.code) {
      case "unrecognized_keys":
        return issue.keys.slice(0, MOST_PROBLEMS).map((key) => ({
          path: [...path, key],
          message: `unknown key.${didYouMean(key, issue.message.split(", "))} The keys here are ${issue.message}.`,
        }));
      case "invalid_union": {
        const meant = issue.errors.find((branch) => !branch.some(isWrongSort));
        if (meant) return problemsOf(meant, path);
        const found = issue.discriminator ? Object(issue.input)[issue.discriminator] : issue.input;
        return { path, message: mismatch(issue.message, found) };
      }
      case "invalid_type":
      case "invalid_value":
        return { path, message: mismatch(issue.message, issue.input) };
      default:
        return { path, message: `${issue.message}${typeof issue.input === "number" ? `. It is ${issue.input}` : ""}.` };
    }
  });
}

/** The branches of every union differ in sort (text, list, mapping), so one that fails deeper down was the one meant. */
function isWrongSort(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === "invalid_union") return issue.errors.every((branch) => branch.some(isWrongSort));
  return issue.code === "invalid_type" || issue.code === "invalid_value";
}

function mismatch(wanted: string, found: unknown): string {
  if (found === undefined) return `is missing. Give ${wanted}.`;
  if (found === null) return `is empty. Give ${wanted}, or remove the key.`;
  return `must be ${wanted}, but is ${shown(found)}.`;
}

function shown(value: unknown): string {
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return typeof value === "string"
    ? JSON.stringify(value.slice(0, LONGEST_SHOWN))
    : String(value).slice(0, LONGEST_SHOWN);
}
