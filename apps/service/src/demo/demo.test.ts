import { readdirSync } from "node:fs";
import { Client } from "@ebbline/client";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../cli/cli.fixture.ts";
import { startCommand } from "../cli/serve-process.fixture.ts";
import { CHANGES } from "./cast.ts";
import { Shop } from "./shop.ts";

test("the seed decides the stream", () => {
  const rowsOf = (seed) => new Shop(seed, 0).advance(3_600_000);
  expect(rowsOf(1)).toEqual(rowsOf(1));
  expect(rowsOf(1)).not.toEqual(rowsOf(2));
});

test("the demo answers all three questions, goes on, says that it is generated, and leaves nothing", async () => {
  const TMPDIR = folderWith();
  const { child, output, ended } = startCommand(["demo", "--port", "0"], { TMPDIR });
  onTestFinished(() => void child.kill());
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toMatch(/^listening on \S+\n/);
  const url = output.stdout.trim().split(" ")[2];
  const client = new Client({ url });

  expect(await (await fetch(url)).text()).toContain("data-generated");
  expect((await client.transitions()).transitions.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["raised", "cleared"]),
  );
  const learned = (await client.links()).links.filter(({ significant }) => significant).map(({ feature }) => feature);
  expect(learned.sort()).toEqual(
    CHANGES.filter(({ risk }) => risk > 0)
      .map(({ feature }) => feature)
      .sort(),
  );
  // A forecast for one instant changes only with a new event.
  const total = async () =>
    (await client.top({ score: "usual", k: 100, at: new Date(fixedMs) })).top.reduce(
      (sum, { score }) => sum + score,
      0,
    );
  const fixedMs = Date.now() + 600_000;
  const before = await total();
  await expect.poll(total, { timeout: 30_000 }).toBeGreaterThan(before + 0.5);

  expect(readdirSync(TMPDIR)).toHaveLength(1);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 0, stderr: expect.stringContaining("generated") });
  expect(readdirSync(TMPDIR)).toEqual([]);
});
