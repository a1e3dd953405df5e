import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@ebbline/client";
import { expect, onTestFinished, test } from "vitest";
import { startServe } from "../cli/serve-process.fixture.ts";

const ROUNDS = 3;
const BATCHES = 10;
const BUYERS = 500;

const buyerOf = (number: number) => `buyer-${number}@example.org`;

/** `count` barely decays, so it is the number of events times `factor`. */
const modelOf = (factor: number) => ({
  input: [{ entity: "buyer" }, { entity: "shop", show: ["buyer"], attrs: ["buyer"] }],
  scores: { count: { halfLife: "36500d", weight: factor } },
  flags: { [`seen${factor}`]: { score: "count", atLeast: 1 } },
});

async function durationOf(call: Promise<unknown>) {
  const startMs = performance.now();
  await call;
  return performance.now() - startMs;
}

async function filesWith(directory: string, text: string) {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const contents = await Promise.all(paths.map((path) => readFile(path)));
  return paths.filter((_, at) => contents[at].includes(text));
}

test("SIGKILL during a compaction or a change of model leaves the old state or the new, whole", async () => {
  const directory = await mkdtemp(join(tmpdir(), "ebbline-history-"));
  const [data, modelFile] = [join(directory, "data"), join(directory, "model.json")];
  const serve = (...args: string[]) => startServe(["--data", data, "--port", "0", "--workers", "2", ...args]);
  await writeFile(modelFile, JSON.stringify(modelOf(1)));
  let server = await serve("--model", modelFile);
  onTestFinished(async () => {
    await server.stop("SIGKILL");
    await rm(directory, { recursive: true });
  });
  const client = () => new Client({ url: server.url, retries: 0 });
  const sales = Array.from({ length: BUYERS }, (_, number) => ({ buyer: buyerOf(number), shop: "shop" }));
  for (let batch = 0; batch < BATCHES; batch++) await client().send(sales);

  // One of each runs to its end, so that the kills can be spread over the time that they take here.
  let [factor, cutOff] = [100, 0];
  await client().erase(buyerOf(2 * ROUNDS));
  const compactionMs = await durationOf(client().compact());
  const changeMs = await durationOf(client().setModel(modelOf(factor)));

  for (let round = 0; round < 2 * ROUNDS; round++) {
    const changesModel = round % 2 === 1;
    await client().erase(buyerOf(round));
    const call = changesModel ? client().setModel(modelOf(round + 1)) : client().compact();
    const isAnswered = call.then(Boolean, () => false);
    await sleep(((changesModel ? changeMs : compactionMs) * (round + 1)) / (2 * ROUNDS));
    await server.stop("SIGKILL");
    cutOff += Number(!(await isAnswered));

    server = await serve();
    const found = ((await client().model()) as ReturnType<typeof modelOf>).scores.count.weight;
    expect(changesModel ? [round + 1, ...((await isAnswered) ? [] : [factor])] : [factor]).toContain(found);
    factor = found;
    const { entities } = await client().lookup([buyerOf(round), buyerOf(BUYERS - 1), "shop"]);
    const counts = entities.map((state) => state && Math.round(state.scores.count / factor));
    expect(counts).toEqual([null, BATCHES, BATCHES * BUYERS]);
    expect((await client().flag(`seen${factor}`)).count).toBe(BUYERS - round - 1);
  }

  expect(cutOff).toBeGreaterThan(0);
  await client().compact();
  for (let round = 0; round <= 2 * ROUNDS; round++) expect(await filesWith(data, buyerOf(round))).toEqual([]);
  expect(await filesWith(data, buyerOf(BUYERS - 2))).not.toEqual([]);
}, 300_000);
