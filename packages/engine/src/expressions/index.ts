export { compileCondition } from "./compile.ts";
export { parseExpression } from "./parse.ts";
export { fieldsOf, type Term } from "./term.ts";
