import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { EntityState, Transition } from "@ebbline/engine/shard";
import { seededRandom } from "@ebbline/testkit/random";
import { expect, onTestFinished, test } from "vitest";
import { startServe } from "../cli/serve-process.fixture.ts";

const KILLS = 20;
const SENDERS = 6;
const WITHIN_MS = 100;

/** `count` barely decays, so it counts events. Each entity has one event, and so one raise and one clear. */
const MODEL = { scores: { count: { halfLife: "36500d" } }, flags: { recent: { within: `${WITHIN_MS}ms` } } };

const entitiesOf = (batch: number) => Array.from({ length: 8 }, (_, index) => `${batch}-${index}`);

/** Rejects with a `TypeError` if the process is gone. */
function post(url: string, body: unknown, headers = {}) {
  return fetch(url, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json", ...headers },
  });
}

/** Whether the batch was acknowledged. */
async function send(url: string, batch: number) {
  const rows = entitiesOf(batch).map((entity) => ({ entity }));
  const answer = await post(`${url}/v1/events`, rows, { "idempotency-key": `batch ${batch}` })
    .then(async (response) => ({ status: response.status, body: await response.json() }))
    .catch(() => undefined);
  if (answer === undefined || answer.status === 503) return false;
  expect(answer).toEqual({ status: 200, body: { accepted: rows.length, skipped: 0, duplicates: 0 } });
  return true;
}

/** How many times each of a batch's events is there, as one digit each. */
async function countsOf(url: string, batches: number[]) {
  const counts = new Map<string, number>();
  for (let from = 0; from < batches.length; from += 100) {
    const response = await post(`${url}/v1/entities/lookup`, {
      entities: batches.slice(from, from + 100).flatMap(entitiesOf),
    });
    const { entities } = (await response.json()) as { entities: (EntityState | null)[] };
    for (const state of entities) if (state) counts.set(state.entity, Math.round(state.scores.count));
  }
  return batches.map((batch) =>
    entitiesOf(batch)
      .map((entity) => counts.get(entity) ?? 0)
      .join(""),
  );
}

class Reader {
  readonly seen: Transition[] = [];
  #after = "";

  async catchUp(url: string) {
    for (;;) {
      const response = await fetch(`${url}/v1/transitions${this.#after}`);
      const { transitions, next } = (await response.json()) as { transitions: Transition[]; next: string };
      if (transitions.length === 0) return;
      this.seen.push(...transitions);
      this.#after = `?after=${next}`;
    }
  }
}

test(`${KILLS} kills under load lose no acknowledged batch, count no retry twice, and keep every transition once`, async () => {
  const directory = await mkdtemp(join(tmpdir(), "ebbline-kill-"));
  await writeFile(join(directory, "model.json"), JSON.stringify(MODEL));
  const serve = (workers: number) =>
    startServe([
      "--model",
      join(directory, "model.json"),
      "--data",
      join(directory, "data"),
      "--port",
      "0",
      "--workers",
      `${workers}`,
    ]);
  const random = seededRandom(1);
  const reader = new Reader();
  const acknowledged: number[] = [];
  const unanswered: number[] = [];
  let [batches, retries] = [0, 0];
  let server = await serve(2);
  onTestFinished(async () => {
    await server.stop("SIGKILL");
    await rm(directory, { recursive: true });
  });

  for (let kill = 0; kill < KILLS; kill++) {
    const { url } = server;
    const toRetry = unanswered.splice(0);
    retries += toRetry.length;
    const goal = acknowledged.length + 10 + Math.floor(random() * 30);
    const senders = Array.from({ length: SENDERS }, async () => {
      for (;;) {
        const batch = toRetry.pop() ?? batches++;
        if (!(await send(url, batch))) return unanswered.push(batch);
        acknowledged.push(batch);
      }
    });
    while (acknowledged.length < goal) await reader.catchUp(url);
    const reading = reader.catchUp(url).catch(() => {});
    // Some kills land in a shutdown, so that there are snapshots, whole and half written.
    if (kill % 3 === 2) await Promise.race([server.stop("SIGTERM"), sleep(random() * 200)]);
    await server.stop("SIGKILL");
    await Promise.all([...senders, reading]);
    unanswered.push(...toRetry);

    server = await serve(1 + (kill % 3));
    for (const counts of await countsOf(server.url, unanswered)) expect(["00000000", "11111111"]).toContain(counts);
    expect(new Set(await countsOf(server.url, acknowledged.slice(-100)))).toEqual(new Set(["11111111"]));
  }

  expect(retries).toBeGreaterThanOrEqual(KILLS);
  const all = Array.from({ length: batches }, (_, batch) => batch);
  for (const batch of [...unanswered, ...acknowledged.slice(0, 20)]) expect(await send(server.url, batch)).toBe(true);
  expect(new Set(await countsOf(server.url, all))).toEqual(new Set(["11111111"]));

  const expected = all.flatMap(entitiesOf);
  await expect
    .poll(() => reader.catchUp(server.url).then(() => reader.seen.length), { timeout: 30_000 })
    .toBe(2 * expected.length);
  const stories = new Map<string, Transition[]>(expected.map((entity) => [entity, []]));
  for (const transition of reader.seen) stories.get(transition.entity)?.push(transition);
  const summaries = [...stories.values()].map(
    (story) => `${story.map(({ kind }) => kind)} ${Date.parse(story[1]?.time) - Date.parse(story[0]?.time)}`,
  );
  expect(new Set(summaries)).toEqual(new Set([`raised,cleared ${WITHIN_MS}`]));

  const latecomer = new Reader();
  await latecomer.catchUp(server.url);
  expect(JSON.stringify(latecomer.seen)).toBe(JSON.stringify(reader.seen));
  expect((await server.stop("SIGTERM")).code).toBe(0);
}, 300_000);
