import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageFile } from "../package-file.ts";
import { ebbline, folderWith } from "./cli.fixture.ts";

const DIARY = packageFile("presets/samples/diary.csv");
const significant = ({ links }) => links.filter((link) => link.significant).map(({ feature }) => feature);

test("the table names the causes, and says what a link is and is not", async () => {
  const { code, stdout } = await ebbline(["learn", DIARY, "--model", "diary"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/dairy .* significant\n/);
  expect(stdout).toContain("not enough evidence");
  expect(stdout).not.toMatch(/^ +\S+ +0\.\d{3}.*not enough evidence$/m);
  expect(stdout).toContain("associations in time");
});

test("one worker and two print the same JSON", async () => {
  const args = ["learn", packageFile("presets/samples/changes.csv"), "--model", "changes", "--json", "--workers"];
  const [one, two] = [await ebbline([...args, "1"]), await ebbline([...args, "2"])];
  expect(two.stdout).toBe(one.stdout);
  expect(significant(JSON.parse(one.stdout))).toEqual(["connection-pool", "dependency-bump"]);
});

test("`why` uses the written model as it is, and gives shares", async () => {
  const out = join(folderWith(), "mine.yaml");
  await ebbline(["learn", DIARY, "--model", "diary", "--out", out]);
  const comments = (path) => readFileSync(path, "utf8").match(/#.*/g);
  expect(comments(out)).toEqual(comments(packageFile("presets/diary.yaml")));
  const { outcomes } = JSON.parse((await ebbline(["why", DIARY, "--model", out, "--json"])).stdout);
  const blamed = outcomes.map(({ causes }) => causes[0]).filter((cause) => cause?.share > 0.5);
  expect(blamed.length).toBeGreaterThan(0.75 * outcomes.length);
  const innocent = blamed.filter(({ features }) => !features.includes("dairy") && !features.includes("onion"));
  expect(innocent).toEqual([]);
});

test("a few rows are not enough evidence, and that is no failure", async () => {
  const input = "entity,time,type,features\nme,2026-01-01T08:00Z,meal,dairy\nme,2026-01-01T10:00Z,bloating,\n";
  const { code, stdout } = await ebbline(["learn", "-", "--model", "diary", "--json"], { input });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    links: [],
    notes: expect.arrayContaining([expect.stringContaining("not enough evidence")]),
  });
});

test("a model with no outcomes, and an output over the input, are bad usage", async () => {
  const cwd = folderWith({ "a.csv": "entity,time\nme,2026-01-01T08:00Z\n" });
  const noOutcomes = await ebbline(["learn", "a.csv", "--half-life", "1h"], { cwd });
  expect(noOutcomes).toMatchObject({ code: 2, stderr: expect.stringContaining("no `outcomes`") });
  const overInput = await ebbline(["learn", "a.csv", "--model", "diary", "--out", "a.csv"], { cwd });
  expect(overInput).toMatchObject({ code: 2, stderr: expect.stringContaining("overwritten") });
});
