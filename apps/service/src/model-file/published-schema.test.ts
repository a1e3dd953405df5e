import { readFileSync } from "node:fs";
import { modelJsonSchema } from "@ebbline/engine";
import { expect, test } from "vitest";
import { packageFile } from "../package-file.ts";
import { keysUnder, reference } from "./reference.fixture.ts";

// After a change to the schema, `vitest run published-schema --update` writes both files again.

test("the JSON Schema that ships is current", async () => {
  await expect(`${JSON.stringify(modelJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(packageFile("model.schema.json"));
});

test("the reference in the docs is current", async () => {
  const path = packageFile("../../docs/model.md");
  const [prose, marker] = readFileSync(path, "utf8").split(/(<!-- Generated .* -->\n)/);
  await expect(`${prose}${marker}\n${reference()}`).toMatchFileSnapshot(path);
});

test("every key has a description", () => {
  const keys = keysUnder(modelJsonSchema());
  expect(keys.map(({ key }) => key)).toContain("`outcomes.NAME.causes.NAME.peak` (lognormal)");
  expect(keys.filter(({ description }) => !description)).toEqual([]);
});
