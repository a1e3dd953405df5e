import { expect, test } from "vitest";
import { presetNames } from "../model-file/presets.ts";
import { ebbline, folderWith } from "./cli.fixture.ts";

test.each(await presetNames())("the commands that init %s suggests work as printed", async (preset) => {
  const cwd = folderWith();
  const { stdout } = await ebbline(["init", preset], { cwd });
  const commands = [...stdout.matchAll(/^ {2}ebbline (?!serve)(.*)/gm)].map(([, args]) => args.split(" "));
  expect(commands).toHaveLength(2);
  for (const args of commands) expect(await ebbline(args, { cwd })).toMatchObject({ code: 0 });
});

test("init with no preset lists them", async () => {
  expect(await ebbline(["init"])).toMatchObject({ code: 2, stderr: expect.stringMatching(/velocity +Fraud velocity/) });
});

test("a failed rule test exits 1, and a bad file exits 2", async () => {
  const expecting = (flag) => `model: accounts
tests:
  - name: calm
    timeline: [{ at: 0s, events: [{ entity: a, hours: 5 }], expect: { flags: { a: { ${flag}: false } } } }]`;
  const cwd = folderWith({ "fails.yaml": expecting("long"), "bad.yaml": expecting("lnog") });
  const failed = await ebbline(["test", "fails.yaml", "--json"], { cwd });
  expect(failed.code).toBe(1);
  expect(JSON.parse(failed.stdout)).toMatchObject({ failed: 1, tests: [{ failures: [{ place: "fails.yaml:4" }] }] });
  expect(await ebbline(["test", "bad.yaml"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^bad\.yaml:4: /),
  });
});

test.each([
  ["hot", "entity,time\na,2026-01-01\n"],
  ["companion", "entity,time\na,2026-01-01\n"],
  ["velocity", "time,card,address,merchant,amount\n2026-01-01,c,203.0.113.9,m,5\n"],
])("the preset %s does without the columns that it calls optional", async (preset, input) => {
  expect(await ebbline(["run", "-", "--model", preset], { input })).toMatchObject({ code: 0, stderr: "" });
});
