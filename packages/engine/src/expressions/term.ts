import type { Value } from "../model/model.ts";
import type { Arithmetic } from "./arithmetic.ts";
import type { FunctionName } from "./functions.ts";

/** A parsed expression. A comparison other than these is written with them: `a > b` is `b < a`. */
export type Term =
  | { kind: "literal"; value: Value; untyped?: true }
  | { kind: "field"; name: string }
  | { kind: "arithmetic"; operator: Arithmetic; args: [Term] | [Term, Term] }
  | { kind: "call"; name: FunctionName; args: Term[] }
  | { kind: "==" | "<" | "<=" | "in" | "&&" | "||" | "??" | "join"; args: [Term, Term] }
  | { kind: "!"; args: [Term] }
  | { kind: "if"; args: [test: Term, then: Term, otherwise: Term] }
  | { kind: "list"; args: Term[] };

/**
 * What the expression itself says of a term's value. A field is always `unknown`: its type would depend on the file's
 * format, and the same data must give the same result as CSV and as JSON.
 */
export type TermType = "number" | "text" | "boolean" | "unknown";

export function typeOf(term: Term): TermType {
  switch (term.kind) {
    case "literal":
      if (typeof term.value === "string") return term.untyped ? "unknown" : "text";
      if (typeof term.value === "number") return "number";
      return typeof term.value === "boolean" ? "boolean" : "unknown";
    case "field":
    case "list":
      return "unknown";
    case "arithmetic":
      return "number";
    case "join":
      return "text";
    case "call":
      return term.name === "hoursBetween" || term.name === "length" ? "number" : "unknown";
    case "if":
    case "??": {
      const [first, second] = term.args.slice(-2).map(typeOf);
      return first === second ? first : "unknown";
    }
    default:
      return "boolean";
  }
}

/** Two sides are compared as whichever of these either is known to be. */
export function comparedAs(left: Term, right: Term): TermType {
  const types = [typeOf(left), typeOf(right)];
  return (["boolean", "number", "text"] as const).find((type) => types.includes(type)) ?? "unknown";
}

/** The names that a term reads, each once, in the order written. */
export function fieldsOf(term: Term): string[] {
  if (term.kind === "field") return [term.name];
  return term.kind === "literal" ? [] : [...new Set(term.args.flatMap(fieldsOf))];
}
