import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { modelText } from "./model-text.ts";

test("the text in the editor reads back as the model", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."ab :,#'\"{}[]?!-\n") });
  const section = fc.dictionary(awkward, fc.oneof(awkward, fc.array(awkward), fc.dictionary(awkward, awkward)));
  fc.assert(
    fc.property(fc.record({ input: section, scores: section }), (model) => {
      expect(parse(modelText(model))).toEqual(model);
    }),
  );
});
