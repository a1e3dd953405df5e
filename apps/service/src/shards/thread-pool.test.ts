import { InputError, slotRange } from "@ebbline/engine/shard";
import { expect, onTestFinished, test } from "vitest";
import { HOURLY, request, served } from "../lifecycle/node.fixture.ts";
import { partOf, type Thread, WorkerEndedError } from "./pool.ts";
import { threadPool } from "./thread-pool.ts";

async function poolOf(size: number, workerFile?: string) {
  const pool = await threadPool(size, workerFile);
  onTestFinished(() => pool.close());
  return pool;
}

async function hostOn(thread: Thread) {
  const host = partOf(thread, "live");
  await host.open({ model: served(HOURLY).checked, seed: 0, slots: slotRange(0, 1), sliceMs: 4 });
  return host;
}

test("an InputError keeps its class, code and details across threads", async () => {
  const host = await hostOn((await poolOf(1)).start());
  const [settled] = await host.decode([{ ...request([{ entity: "a", weight: "heavy" }]), head: {}, nowMs: 0 }]);
  expect(settled).toMatchObject({ thrown: { name: "InputError", code: "bad_event", details: { field: "weight" } } });
  await expect(host.restoreShared(Uint8Array.of(99, 0, 0, 0, 0, 0, 0, 0))).rejects.toThrow(InputError);
});

test("stopping a worker rejects its calls, spares the others, and makes room for a new one", async () => {
  const pool = await poolOf(2);
  const [doomed, spared] = [pool.start(), pool.start()];
  const [doomedHost, sparedHost] = await Promise.all([hostOn(doomed), hostOn(spared)]);
  const waiting = doomedHost.status();
  doomed.stop();
  await expect(waiting).rejects.toThrow(WorkerEndedError);
  await expect(doomedHost.status()).rejects.toThrow(WorkerEndedError);
  for (const host of [sparedHost, await hostOn(pool.start())]) expect((await host.status()).entities).toBe(0);
});

test.each(["exit", "throw"])("a worker that dies by %s rejects the call that it had in hand", async (death) => {
  const pool = await poolOf(1, new URL("./dying-worker.fixture.js", import.meta.url).href);
  for (let life = 0; life < 2; life++)
    await expect(pool.start().call(death, "")).rejects.toThrow(/A worker thread died/);
});

test("borrowed workers take turns, and need none of the pool's own", async () => {
  const pool = await poolOf(1);
  await hostOn(pool.start());
  const decode = (entity: string) =>
    pool.borrow((thread) =>
      partOf(thread, "largeBody").decode(
        { ...request([{ entity }]), returnEntities: true, head: {}, nowMs: 0 },
        served(HOURLY).checked,
      ),
    );
  expect((await Promise.all(["a", "b", "c"].map(decode))).map(({ entities }) => entities)).toEqual([
    ["a"],
    ["b"],
    ["c"],
  ]);
});

test("a reserved worker keeps no borrower waiting", async () => {
  const pool = await poolOf(1);
  const entities = await pool.reserve(async (reserved) => {
    await hostOn(reserved);
    return pool.borrow(async (thread) => (await (await hostOn(thread)).status()).entities);
  });
  expect(entities).toBe(0);
});
