import jsep from "jsep";
import { InputError } from "../errors.ts";
import type { Value } from "../model/model.ts";
import { nearest } from "../model/nearest.ts";
import { ARITHMETIC_OPERATORS, FOLDING_FUNCTIONS, UNARY_FUNCTIONS } from "./arithmetic.ts";
import { FUNCTIONS, type FunctionName } from "./functions.ts";
import { type Term, typeOf } from "./term.ts";

const MAX_LENGTH = 100_000;
const MAX_DEPTH = 200;
const FUNCTION_NAMES = [...FOLDING_FUNCTIONS, ...UNARY_FUNCTIONS, ...Object.keys(FUNCTIONS), "field"];
const AWKWARD_NAME_HINT = 'Write a name with spaces or signs as field("Min Delay"), and text in quotes';

jsep.addBinaryOp("in", jsep.binary_ops["<"]);

/** Parses an expression, or throws an `InputError` that says what is wrong with it. Nothing in it is ever run. */
export function parseExpression(text: string): Term {
  try {
    if (text.length > MAX_LENGTH) throw new Error(`it is over ${MAX_LENGTH} characters long`);
    return termOf(jsep(text), 0);
  } catch (error) {
    const problem = error instanceof RangeError ? "it is nested too deeply" : (error as Error).message;
    const hint = problem.startsWith('Unexpected "="') ? ". Write == to compare" : "";
    const shown = text.length > 200 ? `${text.slice(0, 200)}…` : text;
    throw new InputError("bad_expression", `Cannot read the expression \`${shown}\`: ${problem}${hint}.`, {
      expression: shown,
    });
  }
}

function termOf(expression: jsep.Expression | null, depth: number): Term {
  if (depth > MAX_DEPTH) throw new RangeError();
  if (!expression) throw new Error("a list has two commas in a row");
  const node = expression as jsep.CoreExpression;
  const inner = (child: jsep.Expression | null): Term => termOf(child, depth + 1);
  switch (node.type) {
    case "Literal":
      return literalTerm(node);
    case "Identifier":
      return { kind: "field", name: node.name };
    case "ThisExpression":
      return { kind: "field", name: "this" };
    case "MemberExpression": {
      const key: Term = node.computed ? inner(node.property) : { kind: "literal", value: String(node.property.name) };
      return memberTerm(inner(node.object), key);
    }
    case "ArrayExpression":
      return { kind: "list", args: node.elements.map(inner) };
    case "UnaryExpression":
      return unaryTerm(node.operator, inner(node.argument));
    case "BinaryExpression":
      return binaryTerm(node.operator, inner(node.left), inner(node.right));
    case "ConditionalExpression":
      return { kind: "if", args: [inner(node.test), inner(node.consequent), inner(node.alternate)] };
    case "CallExpression":
      if (node.callee.type !== "Identifier") throw new Error("values have no methods. Write lower(name), for example");
      return callTerm(String(node.callee.name), node.arguments.map(inner));
    default:
      if (node.type === "Compound" && node.body.length === 0) throw new Error("it is empty");
      throw new Error(`an operator is missing (and, or and not are &&, || and !). ${AWKWARD_NAME_HINT}`);
  }
}

function literalTerm({ value, raw }: jsep.Literal): Term {
  // A double would round a long id to its neighbour's. As text it is exact, and arithmetic still reads it.
  const isLongInteger = /^\d+$/.test(raw) && !Number.isSafeInteger(value);
  return isLongInteger ? { kind: "literal", value: raw, untyped: true } : { kind: "literal", value: value as Value };
}

export function memberTerm(container: Term, key: Term): Term {
  if (container.kind === "field" && key.kind === "literal" && typeof key.value === "string") {
    return { kind: "field", name: `${container.name}.${key.value}` };
  }
  return { kind: "call", name: "at", args: [container, key] };
}

function unaryTerm(operator: string, term: Term): Term {
  if (operator === "!") return { kind: "!", args: [term] };
  if (operator !== "-" && operator !== "+") throw new Error(`there is no operator ${operator}`);
  const sign = operator === "-" ? -1 : 1;
  if (term.kind === "literal" && typeof term.value === "number") return { kind: "literal", value: sign * term.value };
  return { kind: "arithmetic", operator: "*", args: [{ kind: "literal", value: sign }, term] };
}

function binaryTerm(operator: string, left: Term, right: Term): Term {
  if (/^[<>]=?$/.test(operator) && [left, right].some(({ kind }) => kind === "<" || kind === "<=")) {
    throw new Error("comparisons do not chain. Write a < b && b < c");
  }
  switch (operator) {
    case "==":
    case "===":
      return { kind: "==", args: [left, right] };
    case "!=":
    case "!==":
      return { kind: "!", args: [{ kind: "==", args: [left, right] }] };
    case ">":
      return { kind: "<", args: [right, left] };
    case ">=":
      return { kind: "<=", args: [right, left] };
    case "<":
    case "<=":
    case "in":
    case "&&":
    case "||":
    case "??":
      return { kind: operator, args: [left, right] };
  }
  if (operator === "+" && [left, right].some((side) => typeOf(side) === "text")) {
    return { kind: "join", args: [left, right] };
  }
  const arithmetic = ARITHMETIC_OPERATORS.find((known) => known === operator);
  if (arithmetic) return { kind: "arithmetic", operator: arithmetic, args: [left, right] };
  const meant = ({ "&": "&&", "|": "||", "^": "**" } as Record<string, string>)[operator];
  throw new Error(`there is no operator ${operator}${meant ? `. Write ${meant}` : ""}`);
}

function callTerm(name: string, args: Term[]): Term {
  const expectCount = (count: number): void => {
    if (args.length !== count) throw new Error(`${name} takes ${count === 1 ? "1 value" : `${count} values`}`);
  };
  if (name === "field") {
    const [only] = args;
    if (args.length === 1 && only.kind === "literal" && typeof only.value === "string") {
      return { kind: "field", name: only.value };
    }
    throw new Error('field takes one name in quotes, as in field("Min Delay")');
  }
  const folding = FOLDING_FUNCTIONS.find((known) => known === name);
  if (folding) {
    if (args.length < 2 || args.length > MAX_DEPTH) throw new Error(`${name} takes from 2 to ${MAX_DEPTH} values`);
    return args.reduce((left, right) => ({ kind: "arithmetic", operator: folding, args: [left, right] }));
  }
  const unary = UNARY_FUNCTIONS.find((known) => known === name);
  if (unary) {
    expectCount(1);
    return { kind: "arithmetic", operator: unary, args: [args[0]] };
  }
  if (Object.hasOwn(FUNCTIONS, name)) {
    expectCount(FUNCTIONS[name as FunctionName].length);
    return { kind: "call", name: name as FunctionName, args };
  }
  const meant = nearest(name, FUNCTION_NAMES);
  throw new Error(
    `there is no function ${name}. ${meant ? `The nearest is ${meant}` : `There are ${FUNCTION_NAMES.join(", ")}`}`,
  );
}
