import { expect, test } from "vitest";
import { ebbline, folderWith } from "./cli.fixture.ts";

const FILES = {
  "model.yaml": "input: { id: ticket, show: [title] }\nscores: { load: { halfLife: 1d } }",
  "tickets.csv": [
    "entity,time,ticket,weight,title",
    "a,2026-01-01,t1,100,Typo",
    "a,2026-01-02,t2,1,Slow",
    "b,2026-01-02,t3,5,Other",
    "a,2026-01-01,t1,8,Outage",
    "a,2026-01-09,t4,1,Later",
  ].join("\n"),
};
const explain = (...args: string[]) =>
  ebbline(["run", "tickets.csv", "--model", "model.yaml", "--at", "2026-01-03", "--explain", ...args], {
    cwd: folderWith(FILES),
  });

test("--explain lists the surviving events up to --at, which add up to the score", async () => {
  const { entity, contributors } = JSON.parse((await explain("--entity", "a", "--json")).stdout);
  expect(contributors.load).toMatchObject({
    score: entity.scores.load,
    unlisted: 0,
    events: [
      { id: "t1", contribution: expect.closeTo(2, 12), fields: { title: "Outage" } },
      { id: "t2", contribution: expect.closeTo(0.5, 12) },
    ],
  });
  expect((await explain("--entity", "a")).stdout).toMatch(/t1 +8.000 +2.000 +80% +Outage/);
});

test("--explain needs an entity", async () => {
  expect(await explain()).toMatchObject({ code: 2, stderr: expect.stringContaining("--entity") });
});
