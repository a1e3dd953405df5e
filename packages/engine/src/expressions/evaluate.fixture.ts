import { RecordScope } from "./compile.ts";
import { evaluate } from "./evaluate.ts";
import { parseExpression } from "./parse.ts";
import type { ReadField } from "./values.ts";

/** An expression's value for one record at a time. */
export function compileExpression(text: string) {
  const term = parseExpression(text);
  return (read: ReadField) => evaluate(term, new RecordScope(read));
}
