import type { Value } from "../model/model.ts";
import { calculate, compare } from "./arithmetic.ts";
import { FUNCTIONS } from "./functions.ts";
import { comparedAs, type Term, type TermType } from "./term.ts";
import { isBlank, isQuantity, isTruthy, itemsOf, looksLikeDate, numberReadings, textOf } from "./values.ts";

/** One record, as an expression sees it. */
export interface Scope {
  /** Null if the record has no such field. */
  value(field: string): Value;
  /** Whether a field has a value. Unlike `value`, it is asked by an expression that expects it may not. */
  has(field: string): boolean;
  /** A term's value, which is not blank, as a number or in milliseconds. NaN if it cannot be read. */
  number(term: Term, value: Value): number;
  timeMs(term: Term, value: Value): number;
  /** Told of each value that was needed and could not be read. Evaluation goes on as if it were blank. */
  refuse(term: Term, value: Value, wanted: "number" | "time"): void;
}

/** A term's value for one record. A blank goes through arithmetic and functions as null, and fails `<` and `<=`. */
export function evaluate(term: Term, scope: Scope): Value {
  switch (term.kind) {
    case "literal":
      return term.value;
    case "field":
      return scope.value(term.name);
    case "list":
      return term.args.map((item) => evaluate(item, scope));
    case "if":
    case "??":
      return evaluate(chosen(term, scope), scope);
    case "!":
      return !holds(term.args[0], scope);
    case "&&":
      return holds(term.args[0], scope) && holds(term.args[1], scope);
    case "||":
      return holds(term.args[0], scope) || holds(term.args[1], scope);
    case "==":
    case "<":
    case "<=":
      return compareTerms(term.kind, term.args[0], term.args[1], scope);
    case "in":
      return isMember(term.args[0], chosen(term.args[1], scope), scope);
    case "arithmetic": {
      const result = evaluateNumber(term, scope);
      return Number.isNaN(result) ? null : result;
    }
    case "join": {
      const parts = term.args.map((part) => evaluate(part, scope));
      return parts.some(isBlank) ? null : parts.map(textOf).join("");
    }
    case "call": {
      const read = term.name === "hoursBetween" ? evaluateTime : evaluate;
      const args = term.args.map((arg) => read(arg, scope));
      return args.some(isBlank) ? null : FUNCTIONS[term.name](args[0], args[1]);
    }
  }
}

export function holds(term: Term, scope: Scope): boolean {
  const source = chosen(term, scope);
  const value = evaluate(source, scope);
  // Only the scope knows that `0,0` is zero in its file.
  return isTruthy(value) && (typeof value !== "string" || scope.number(source, value) !== 0);
}

/** NaN where the value is blank or cannot be read. */
export function evaluateNumber(term: Term, scope: Scope): number {
  const source = chosen(term, scope);
  if (source.kind !== "arithmetic") return neededNumber(source, evaluate(source, scope), scope);
  const [left, right] = source.args;
  return calculate(source.operator, evaluateNumber(left, scope), right ? evaluateNumber(right, scope) : 0);
}

/** Milliseconds, or null where the value is blank or cannot be read. */
export function evaluateTime(term: Term, scope: Scope): number | null {
  const source = chosen(term, scope);
  const value = evaluate(source, scope);
  if (isBlank(value)) return null;
  const timeMs = scope.timeMs(source, value);
  if (!Number.isNaN(timeMs)) return timeMs;
  scope.refuse(source, value, "time");
  return null;
}

/** The branch that a choice takes. A field that is chosen is still read as its column is: decimal commas, say. */
export function chosen(term: Term, scope: Scope): Term {
  if (term.kind === "if") return chosen(term.args[holds(term.args[0], scope) ? 1 : 2], scope);
  if (term.kind !== "??") return term;
  const first = chosen(term.args[0], scope);
  return hasValue(first, scope) ? first : chosen(term.args[1], scope);
}

export function hasValue(term: Term, scope: Scope): boolean {
  return term.kind === "field" ? scope.has(term.name) : !isBlank(evaluate(term, scope));
}

function neededNumber(term: Term, value: Value, scope: Scope): number {
  if (isBlank(value)) return Number.NaN;
  const number = scope.number(term, value);
  if (Number.isNaN(number)) scope.refuse(term, value, "number");
  return number;
}

/** A value, with the term that says how to read it. */
type Side = [Term, Value];

function sideOf(term: Term, scope: Scope): Side {
  const source = chosen(term, scope);
  return [source, evaluate(source, scope)];
}

function compareTerms(operator: "==" | "<" | "<=", left: Term, right: Term, scope: Scope): boolean {
  if (operator === "==" && right.kind === "literal" && isBlank(right.value)) return !hasValue(left, scope);
  return compareSides(operator, comparedAs(left, right), sideOf(left, scope), sideOf(right, scope), scope);
}

function compareSides(operator: "==" | "<" | "<=", type: TermType, left: Side, right: Side, scope: Scope): boolean {
  const [a, b] = [left[1], right[1]];
  if (isBlank(a) || isBlank(b)) return operator === "==" && isBlank(a) && isBlank(b);
  const isNumeric = type === "number" || type === "boolean";
  if (operator === "==") {
    const byNumber = isNumeric || (type === "unknown" && isQuantity(a) && isQuantity(b));
    if (byNumber) return numberIfAny(left, scope) === numberIfAny(right, scope);
    return (
      textOf(a) === textOf(b) || (looksLikeDate(a) && looksLikeDate(b) && compareTimes(operator, left, right, scope))
    );
  }
  if (isNumeric) return compare(operator, neededNumber(...left, scope), neededNumber(...right, scope));
  if (areTimes(left, right) || areTimes(right, left)) return compareTimes(operator, left, right, scope);
  const [x, y] = [scope.number(...left), scope.number(...right)];
  return Number.isNaN(x) || Number.isNaN(y) ? compare(operator, textOf(a), textOf(b)) : compare(operator, x, y);
}

/** Text that is no number just differs from every number. `1,000` with its decimal mark still open may not. */
function numberIfAny([term, value]: Side, scope: Scope): number {
  const number = scope.number(term, value);
  if (Number.isNaN(number) && numberReadings(value).length > 0) scope.refuse(term, value, "number");
  return number;
}

/** As text, 25/01/2026 would come after 2026-03-01. Quoted text that is no whole date, such as "2026-03", stays text. */
function areTimes([, date]: Side, [otherTerm, other]: Side): boolean {
  return looksLikeDate(date) && (otherTerm.kind !== "literal" || looksLikeDate(other));
}

function compareTimes(operator: "==" | "<" | "<=", [left]: Side, [right]: Side, scope: Scope): boolean {
  return compare(operator, evaluateTime(left, scope) ?? Number.NaN, evaluateTime(right, scope) ?? Number.NaN);
}

function isMember(item: Term, list: Term, scope: Scope): boolean {
  const side = sideOf(item, scope);
  const equals = (other: Term, otherSide: Side): boolean =>
    compareSides("==", comparedAs(item, other), side, otherSide, scope);
  if (list.kind === "list") return list.args.some((other) => equals(other, sideOf(other, scope)));
  return itemsOf(evaluate(list, scope)).some((value) => {
    const other: Term = { kind: "literal", value: typeof value === "object" ? value : textOf(value), untyped: true };
    return equals(other, [other, value]);
  });
}
