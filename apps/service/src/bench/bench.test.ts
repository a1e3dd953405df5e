import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { createEngine } from "@ebbline/engine";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { ebbline, folderWith } from "../cli/cli.fixture.ts";
import { loadModel, modelFromText } from "../model-file/load-model.ts";
import { presetNames } from "../model-file/presets.ts";
import { compareWorkerCounts } from "./compare.ts";
import { fieldKinds } from "./field-kinds.ts";
import { writeStream } from "./generated-stream.ts";

test("it measures a generated stream on each worker count, and leaves nothing behind", async () => {
  const [data, tooMany] = [folderWith(), availableParallelism() + 1];
  const { code, stdout, stderr } = await ebbline([
    "bench",
    "--workers",
    `${tooMany},1`,
    "--events",
    "2000",
    "--runs",
    "1",
    "--data",
    data,
    "--json",
  ]);
  const report = JSON.parse(stdout);
  expect([code, readdirSync(data)]).toEqual([0, []]);
  expect(stderr).toContain(`More workers (${tooMany}) than cores`);
  expect(report).toMatchObject({ events: 2000, sameAnswer: true });
  expect(report.results).toMatchObject([
    { workers: 1, replaySpeedUp: 1, moreWorkersThanCores: false },
    { workers: tooMany, moreWorkersThanCores: true },
  ]);
  expect(Object.values(report.results[1]).filter((figure) => !(figure > 0))).toEqual([]);
});

test("it shows the user's own files as a table and a chart", async () => {
  const cwd = folderWith({ "likes.csv": "post,time\na,2026-01-01\nb,2026-01-02\n" });
  const args = ["bench", "likes.csv", "--half-life", "1d", "--entity-field", "post", "--workers", "1", "--runs", "1"];
  expect((await ebbline(args, { cwd })).stdout).toMatch(
    /^2 events about 2 entities.*speed-up.*replay +1 +█.*the same answer/s,
  );
});

test.each([
  [["--workers", "1,two"], "whole number"],
  [["-", "--model", "accounts"], "only once"],
  [["missing.csv", "--model", "accounts"], "missing.csv"],
  [["--data", "no/such/folder"], "no/such/folder"],
])("bench %j is refused", async (args, message) => {
  expect(await ebbline(["bench", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("one run with another answer is noticed, and an outlier does not move the figures", async () => {
  const turns = [10, 20, 1000, 20, 10, 20];
  const report = await compareWorkerCounts([1, 2], 3, {}, async () => ({
    answer: turns.length === 1 ? "other" : "same",
    figures: { replayEventsPerSecond: turns.shift() },
  }));
  expect([report.sameAnswer, report.results[1].replaySpeedUp]).toEqual([false, 2]);
});

test.each(await presetNames())("a stream generated for %s is accepted, and moves its scores", async (preset) => {
  const { model, source } = await loadModel(preset);
  const path = join(folderWith(), "stream.csv");
  await writeStream(path, model, { events: 300 });
  const rows = Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true }).data;
  const engine = createEngine(source);
  engine.add(rows, Date.parse(rows.at(-1).time));
  expect(rows).toHaveLength(300);
  expect(model.scores.filter(({ name }) => engine.top(name).top.length === 0)).toEqual([]);
});

test("a field's kind follows from how the model uses it", () => {
  const { model } = modelFromText(`
    input: { entity: who, time: [day, clock], type: action, attrs: [tier], fields: { hours: "hoursBetween(start, end)" } }
    scores: { s: { halfLife: 1h, weight: hours * size, where: 'type == "sale" && region in ["north", "south"]' } }
    flags: { f: { within: 1h, count: 2, distinct: card } }`);
  expect(Object.fromEntries(fieldKinds(model))).toEqual({
    who: "entity",
    card: "entity",
    day: "date",
    clock: "timeOfDay",
    start: "time",
    end: "time",
    tier: "label",
    size: "number",
    action: ["other", "sale"],
    region: ["other", "north", "south"],
  });
});
