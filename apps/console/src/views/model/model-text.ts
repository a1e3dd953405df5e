import { Document, isCollection, visit } from "yaml";

const LONGEST_FLOW = 90;

/** A model as YAML, laid out as people write one: small definitions on a line, and a gap between sections. */
export function modelText(model: object): string {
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
