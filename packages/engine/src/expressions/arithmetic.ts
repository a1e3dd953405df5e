/** Functions of one number. */
export const UNARY_FUNCTIONS = ["abs", "ceil", "exp", "floor", "log", "log10", "round", "sqrt"] as const;
/** Functions of two numbers, which take more by folding. */
export const FOLDING_FUNCTIONS = ["min", "max"] as const;
export const ARITHMETIC_OPERATORS = ["+", "-", "*", "/", "%", "**"] as const;

export type Arithmetic = (typeof ARITHMETIC_OPERATORS | typeof UNARY_FUNCTIONS | typeof FOLDING_FUNCTIONS)[number];

/**
 * The meaning of every numeric operator, for one record and for a column alike. NaN in gives NaN out. It is one switch
 * and not a table of functions, so that a loop over a column inlines it and boxes no number.
 */
export function calculate(operator: Arithmetic, a: number, b: number): number {
  switch (operator) {
    case "+":
      return a + b;
    case "/":
      return a / b;
    case "*":
      return a * b;
    case "-":
      return a - b;
    default:
      return calculateRarer(operator, a, b);
  }
}

function calculateRarer(operator: Exclude<Arithmetic, "+" | "/" | "*" | "-">, a: number, b: number): number {
  switch (operator) {
    case "min":
      return Math.min(a, b);
    case "max":
      return Math.max(a, b);
    case "%":
      return a % b;
    case "**":
      return Number.isNaN(a) ? a : a ** b;
    default:
      return Math[operator](a);
  }
}

/** The meaning of every comparison, once both sides are of one type. */
export function compare<Side extends number | string>(operator: "==" | "<" | "<=", a: Side, b: Side): boolean {
  if (operator === "==") return a === b;
  return operator === "<" ? a < b : a <= b;
}
