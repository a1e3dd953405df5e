import { Document, isCollection, visit } from "yaml";

const LONGEST_FLOW = 90;

/** A model as YAML to edit: its author's own text, unless it came as JSON or with none. */
export function modelText({ document, text }: { document: unknown; text?: string }): string {
  return text === undefined || /^\s*\{\s*"/.test(text) ? laidOut(document) : text;
}

/** As people write one: small definitions on a line, and a gap between sections. */
function laidOut(model: unknown): string {
  const document = new Document(model, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_key, { value }, path) {
      const isSection = path.length === 2;
      if (isCollection(value) && !isSection) value.flow = JSON.stringify(value).length <= LONGEST_FLOW;
    },
    // Bare text over several lines can read back as something else inside brackets.
    Scalar(_key, scalar) {
      if (String(scalar.value).includes("\n")) scalar.type = "QUOTE_DOUBLE";
    },
    Seq(_key, { items }) {
      for (const item of items) if (isCollection(item)) item.flow = JSON.stringify(item).length <= LONGEST_FLOW;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).replace(/\n(?=\w)/g, "\n\n");
}
