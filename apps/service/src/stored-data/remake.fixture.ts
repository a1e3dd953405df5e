// `pnpm stored-data` runs this. It writes the stored copies, and the answers of an engine and a service that went on
// from the same point without stopping.
import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { START_MS, served } from "../lifecycle/node.fixture.ts";
import { beginning, MODEL, middle, OUTCOME, SEED, sequel } from "./story.fixture.ts";
import { engineSubject, FOLDER, serviceSubject } from "./subjects.fixture.ts";

const writeJson = (name: string, value: object) => writeFile(join(FOLDER, name), `${JSON.stringify(value, null, 2)}\n`);

async function remakeSnapshot() {
  const subject = engineSubject(START_MS);
  await beginning(subject);
  await middle(subject);
  await writeFile(join(FOLDER, "engine.snapshot"), subject.engine.snapshot());
  const saved = { ...subject.answers(), transitions: [] };
  await sequel(subject);
  await writeJson("engine-answers.json", { saved, later: subject.answers() });
}

async function remakeDirectory() {
  const dataDirectory = await mkdtemp(join(tmpdir(), "ebbline-stored-"));
  const first = await serviceSubject(START_MS, { dataDirectory, model: served(MODEL), seed: SEED, workers: 2 });
  await beginning(first);
  await (await first.service.claimCursor("reader")).save(await first.service.latestCursor());
  await first.service.close();

  const second = await serviceSubject(OUTCOME.atMs, { dataDirectory, workers: 2 });
  await middle(second);
  const saved = await second.answers();
  // While it is open and idle, as a crash would leave it: closing would fold the journal's tail into the snapshot.
  await cp(dataDirectory, join(FOLDER, "data"), { recursive: true });
  await sequel(second);
  await writeJson("data-answers.json", { saved, later: await second.answers() });
  await second.service.close();
  await rm(dataDirectory, { recursive: true });
}

await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });
await remakeSnapshot();
await remakeDirectory();
