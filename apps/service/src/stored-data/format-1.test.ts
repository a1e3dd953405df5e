import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ebbline, folderWith } from "../cli/cli.fixture.ts";
import { readCheckedJson, writeCheckedJson } from "../storage/disk/checked-json.ts";
import { systemDisk } from "../storage/disk/system-disk.ts";
import { SAVED_AT_MS, sequel } from "./story.fixture.ts";
import { engineSubject, FOLDER, serviceSubject } from "./subjects.fixture.ts";

const read = (name: string) => readFileSync(join(FOLDER, name));
const recorded = (name: string) => JSON.parse(read(name).toString());

function copyOfDirectory() {
  const copy = folderWith();
  cpSync(join(FOLDER, "data"), copy, { recursive: true });
  return copy;
}

async function open(dataDirectory: string, workers: number) {
  const subject = await serviceSubject(SAVED_AT_MS, { dataDirectory, workers });
  onTestFinished(() => subject.service.close());
  return subject;
}

// Later releases may add to an answer, so these match what was recorded and allow more.
describe("an engine snapshot of format 1", () => {
  const { saved, later } = recorded("engine-answers.json");

  test("opens whole, and goes on as if it had never stopped", async () => {
    const subject = engineSubject(SAVED_AT_MS, read("engine.snapshot"));
    expect(subject.answers()).toMatchObject(saved);
    await sequel(subject);
    expect(subject.answers()).toMatchObject(later);
  });

  test("is refused once it says that it is newer", () => {
    const newer = read("engine.snapshot");
    newer.writeUInt32LE(2);
    expect(() => engineSubject(SAVED_AT_MS, newer)).toThrow(
      /is in format 2, and this release reads format 1\. Upgrade/,
    );
  });
});

describe("a data directory of format 1", () => {
  const { saved, later } = recorded("data-answers.json");

  test.each([1, 3])("opens whole on %i workers, and goes on as if it had never stopped", async (workers) => {
    const subject = await open(copyOfDirectory(), workers);
    expect(await subject.answers()).toMatchObject(saved);
    await sequel(subject);
    expect(await subject.answers()).toMatchObject(later);
  });

  test("gives the same from its journal alone", async () => {
    const copy = copyOfDirectory();
    rmSync(join(copy, "snapshot"));
    expect(await (await open(copy, 2)).answers()).toMatchObject(saved);
  });

  test("keeps a reader's place among the transitions", async () => {
    const { service } = await open(copyOfDirectory(), 1);
    const { entries } = await service.transitions({ after: (await service.claimCursor("reader")).start, limit: 100 });
    expect(entries.length).toBeGreaterThan(0);
    expect(entries.length).toBeLessThan(saved.transitions.length);
  });

  test("is refused once it says that it is newer", async () => {
    const copy = copyOfDirectory();
    const path = join(copy, "ebbline.json");
    await writeCheckedJson(systemDisk, path, { ...(await readCheckedJson<object>(systemDisk, path)), format: 2 });
    const { code, stderr } = await ebbline(["serve", "--data", copy, "--port", "0"]);
    expect(stderr).toContain("is of format 2, and this version of Ebbline reads format 1.");
    expect(code).toBe(2);
  });
});

test.each(["engine-answers.json", "data-answers.json"])("%s holds what the story must bring", (name) => {
  const { saved, later } = recorded(name);
  const [ann, bob, , gone] = saved.entities;
  expect(ann).toMatchObject({ scores: { heat: 8 / 8 + 1 / 4 + 1 }, attrs: { tier: "gold" } });
  expect(ann.flags).toMatchObject({ hot: { raised: true }, busy: { raised: false }, varied: { raised: false } });
  expect(bob).toMatchObject({ scores: { heat: 2 / 8 }, flags: { snoozed: { raised: true } } });
  expect(gone).toBeNull();
  expect(saved.causes[0]).toMatchObject({ fields: { note: "latte" }, verdict: "confirm" });
  expect(saved.causes[0].factors.link).toBeCloseTo((2 * 0.6 + 1) / 3);

  const brought = later.transitions
    .map(({ entity, kind, name, time }) => `${entity} ${kind} ${name} ${time}`)
    .join("\n");
  expect(brought).toContain("ann raised busy 2027-01-01T03:01");
  expect(brought).toContain("ann raised varied 2027-01-01T03:02");
  expect(brought).toContain("ann fired reachOut");
  expect(brought).toContain("bob cleared snoozed");
});
