export { compileCondition, compileExpression } from "./compile.ts";
export { parseExpression } from "./parse.ts";
export { fieldsOf, type Term } from "./term.ts";
export { isTruthy } from "./values.ts";
