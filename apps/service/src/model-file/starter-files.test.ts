import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runTests } from "../rule-tests/run-tests.ts";
import { presetNames } from "./presets.ts";
import { writeStarterFiles } from "./starter-files.ts";

const root = mkdtempSync(join(tmpdir(), "ebbline-init-"));
afterAll(() => rmSync(root, { recursive: true }));

test.each(await presetNames())(
  "the preset %s comes with a sample, a schema, and rule tests that pass",
  async (preset) => {
    const folder = join(root, "all");
    const files = await writeStarterFiles(preset, folder);
    const schemaPath = /\$schema=(.*)/.exec(readFileSync(files.model, "utf8"))[1];
    expect(JSON.parse(readFileSync(join(folder, schemaPath), "utf8")).title).toBe("Ebbline model");
    expect(files.samples).not.toEqual([]);
    expect((await runTests(files.test)).flatMap(({ failures }) => failures)).toEqual([]);
  },
);

test("the rule test follows the copy of the model, not the preset", async () => {
  const files = await writeStarterFiles("accounts", join(root, "edited"));
  writeFileSync(files.model, readFileSync(files.model, "utf8").replace("within: 30d", "within: 7d"));
  expect((await runTests(files.test))[0].failures).not.toEqual([]);
});

test("nothing is written if one file is in the way", async () => {
  const folder = mkdtempSync(join(root, "used-"));
  writeFileSync(join(folder, "hot.csv"), "mine");
  await expect(writeStarterFiles("hot", folder)).rejects.toThrow("hot.csv is already there");
  expect(readdirSync(folder)).toEqual(["hot.csv"]);
  expect(readFileSync(join(folder, "hot.csv"), "utf8")).toBe("mine");
});

test("an unknown preset is refused with the nearest", async () => {
  await expect(writeStarterFiles("velocty", root)).rejects.toThrow('Did you mean "velocity"?');
});
