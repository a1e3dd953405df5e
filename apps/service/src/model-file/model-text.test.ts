import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { modelText } from "./model-text.ts";

test("the text in the editor reads back as the model", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."ab :,#'\"{}[]?!-\n") });
  const section = fc.dictionary(awkward, fc.oneof(awkward, fc.array(awkward), fc.dictionary(awkward, awkward)));
  fc.assert(
    fc.property(fc.record({ input: section, scores: section }), (model) => {
      expect(parse(modelText({ document: model }))).toEqual(model);
    }),
  );
});

test("YAML stays as it was written, and JSON becomes YAML", () => {
  const document = { scores: { hot: { halfLife: "1h" } } };
  const text = "# Mine.\nscores: {hot: {halfLife: 1h}}";
  expect(modelText({ document, text })).toBe(text);
  expect(modelText({ document, text: JSON.stringify(document) })).toBe("scores:\n  hot: { halfLife: 1h }\n");
});
