import { slotOfEntity } from "@ebbline/engine/shard";
import pDefer from "p-defer";
import { describe, expect, test } from "vitest";
import { allTransitions, four, HOURLY, ids, Machine, request, rowsOf, SECOND, scoreOf } from "./node.fixture.ts";

describe("limits and faults", () => {
  test.each([
    ["disk_full", { capacityBytes: 0 }],
    ["disk_failed", { failedSyncChance: 1 }],
  ])("%s is never acknowledged, reads go on, and writes return with the disk", async (code, fault) => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(four));
    Object.assign(machine.disk, fault);
    await expect(node.ingest(request(four, { idempotencyKey: "k" }))).rejects.toMatchObject({ code });
    expect(await scoreOf(node, "a")).toBe(4);
    Object.assign(machine.disk, { capacityBytes: Infinity, failedSyncChance: 0 });
    await node.ingest(request(four, { idempotencyKey: "k" }));
    expect(machine.logged).toEqual([expect.stringContaining("Could not write"), expect.stringContaining("again")]);
    machine.disk.cutPower();
    expect(await scoreOf(await machine.start(), "a")).toBe(8);
  });

  test("it starts on a full disk, and answers reads", async () => {
    const machine = new Machine();
    await (await machine.start()).ingest(request(four));
    machine.disk.killProcess();
    machine.disk.capacityBytes = 0;
    const node = await machine.start();
    expect([await scoreOf(node, "a"), (await allTransitions(node)).length]).toEqual([4, 1]);
  });

  test("behind a disk that hangs, the queue stays bounded, the rest is refused, and reads go on", async () => {
    const machine = new Machine(HOURLY, { queueBytes: 100_000 });
    const node = await machine.start();
    const hang = pDefer();
    machine.disk.stall = hang.promise;
    const outcomes = ids(100).map((entity) =>
      node.ingest(request([{ entity }])).then(
        () => "stored",
        ({ code }) => code,
      ),
    );
    await machine.settle();
    expect(node.metrics().queuedBytes).toBeLessThanOrEqual(100_000);
    expect(await scoreOf(node, "e0")).toBeUndefined();
    hang.resolve();
    const codes = await Promise.all(outcomes);
    expect(new Set(codes)).toEqual(new Set(["stored", "overloaded"]));
    expect(node.metrics()).toMatchObject({
      queuedBytes: 0,
      entities: codes.filter((code) => code === "stored").length,
    });
  });

  test("at the memory limit new entities are refused, known ones go on, and deleting makes room", async () => {
    const node = await new Machine().start({ maxMemoryBytes: 2 << 20 });
    await expect(node.ingest(request(rowsOf(ids(50_000))))).rejects.toMatchObject({ code: "memory_full" });
    let refusal: unknown;
    for (let batch = 0; batch < 500 && !refusal; batch++) {
      await node.ingest(request(rowsOf(ids(200, `${batch}-`)))).catch((error) => {
        refusal = error;
      });
    }
    expect(refusal).toMatchObject({ code: "memory_full" });
    expect(node.metrics().stateBytes / (2 << 20)).toBeCloseTo(1, 1);
    await node.ingest(request(rowsOf(ids(200, "0-"))));
    expect(await scoreOf(node, "0-0")).toBe(2);
    for (const entity of ids(200, "0-")) await node.command({ kind: "delete", entity });
    expect((await node.ingest(request(rowsOf(ids(200, "new"))))).accepted).toBe(200);
  });

  test("while a dead worker is restored the other answers, and no write is lost or doubled", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(rowsOf(ids(20))));
    const [lost, safe] = [true, false].map((isLow) => ids(20).find((id) => slotOfEntity(id) < 128 === isLow) as string);
    const hang = pDefer();
    machine.disk.stall = hang.promise;
    machine.threads[0].stop(new Error("out of memory"));
    await machine.settle();
    const writing = node.ingest(request(rowsOf(ids(20))));
    expect([node.readiness().ready, await scoreOf(node, safe)]).toEqual([false, 1]);
    const waiting = scoreOf(node, lost).catch(({ code }) => code);
    await machine.settle();
    machine.clock.advance(5 * SECOND);
    expect(await waiting).toBe("unavailable");

    hang.resolve();
    await writing;
    expect(await scoreOf(node, lost)).toBe(await scoreOf(node, safe));
    expect(await scoreOf(node, lost)).toBeCloseTo(2, 2);
    expect([node.readiness().ready, node.metrics().workerRestartsTotal]).toEqual([true, 1]);
  });

  test("a shard that cannot be restored fails the service, and leaves no call waiting", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(four));
    const waiting = node.waitForTransitions("1", new AbortController().signal).catch(({ code }) => code);
    machine.disk.killProcess();
    machine.threads[0].stop();
    expect((await node.failed).message).toMatch(/EDEAD/);
    expect(await waiting).toBe("unavailable");
    await expect(scoreOf(node, "a")).rejects.toMatchObject({ code: "unavailable" });
    await node.close();
  });

  test("closing finishes the writes under way, refuses new ones, and leaves nothing to recover", async () => {
    const machine = new Machine();
    const node = await machine.start();
    const [writing, closing] = [node.ingest(request(four)), node.close()];
    await expect(node.ingest(request(four))).rejects.toMatchObject({ code: "unavailable" });
    await Promise.all([writing, closing]);
    expect([node.metrics().snapshotsTotal, machine.clock.timers.size]).toEqual([1, 0]);
    expect(await scoreOf(await machine.start(), "a")).toBe(4);
  });
});
