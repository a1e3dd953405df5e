import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MessageChannel } from "node:worker_threads";
import { type Endpoint, expose, wrap } from "comlink";
import { expect, onTestFinished, test, vi } from "vitest";
import { HOURLY, ids, request, rowsOf, served } from "../lifecycle/node.fixture.ts";
import { openNode } from "../lifecycle/open-node.ts";
import { feed } from "../replay/feed.ts";
import { writeLines } from "../replay/outputs.ts";
import { parts } from "./parts.ts";
import { inlinePool, partOf, WatchedThread } from "./pool.ts";
import { WorkerRoot } from "./worker-root.ts";

// `tooLargeToCopy` says what it costs a thread to give a buffer away.

const ROWS = rowsOf(ids(20_000), 4);

/** Workers behind real ports, and the sizes of the buffers that they have given away. */
function watchedWorkers() {
  const moved: number[] = [];
  const start = () => {
    const { port1, port2 } = new MessageChannel();
    const post = port2.postMessage.bind(port2);
    vi.spyOn(port2, "postMessage").mockImplementation((message, buffers = []) => {
      for (const buffer of buffers as ArrayBuffer[]) moved.push(buffer.byteLength);
      post(message, buffers);
    });
    expose(new WorkerRoot(parts), port2 as unknown as Endpoint);
    onTestFinished(() => port1.close());
    return new WatchedThread(wrap<WorkerRoot>(port1 as unknown as Endpoint).call, () => {});
  };
  return { start, moved };
}

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), "ebbline-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test("a shard's thread gives away no buffer as it decodes, applies, indexes and saves a batch", async () => {
  const { start, moved } = watchedWorkers();
  const node = await openNode(
    { dataDirectory: await scratchFolder(), model: served(HOURLY), workers: 1 },
    { startPool: (size) => ({ ...inlinePool(size), start }) },
  );
  await node.ingest(request(ROWS));
  expect((await node.contributors({ entity: "e7" }))?.events).toHaveLength(1);
  await node.close();
  expect(moved).toEqual([]);
});

test("a replay's worker gives away no buffer as it decodes, applies and lists", async () => {
  const { start, moved } = watchedWorkers();
  const folder = await scratchFolder();
  const [model, events] = [join(folder, "model.json"), join(folder, "events.json")];
  await writeFile(model, JSON.stringify(HOURLY));
  await writeFile(events, JSON.stringify(ROWS.map((row) => ({ ...row, time: "2026-01-01" }))));
  const replay = await feed([partOf(start(), "replay")], [events], { model, keepsTransitions: true });
  for (const name of ["entities", "transitions"] as const) await writeLines(join(folder, name), replay.lines(name));
  expect([replay.countOf("high", "raised"), moved]).toEqual([ROWS.length, []]);
});
