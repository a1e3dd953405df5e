import { gzipSync } from "node:zlib";
import { slotOfEntity } from "@ebbline/engine/shard";
import pDefer from "p-defer";
import { describe, expect, test } from "vitest";
import {
  allTransitions,
  DAY,
  HOUR,
  HOURLY,
  Machine,
  MINUTE,
  request,
  SECOND,
  START_MS,
  scoreOf,
} from "./node.fixture.ts";

const ids = (count: number, prefix = "e") => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const rowsOf = (entities: string[], weight = 1) => entities.map((entity) => ({ entity, weight }));
const four = [{ entity: "a", weight: 4 }];

describe("writes", () => {
  test("an acknowledged batch is in every later read, and survives a power cut under another worker count", async () => {
    const machine = new Machine();
    const node = await machine.start({ workers: 3 });
    expect(await node.ingest(request([...rowsOf(ids(50), 2), { entity: "" }]))).toEqual({
      accepted: 50,
      skipped: 1,
      duplicates: 0,
    });
    const [top, transitions] = [await node.query("top", { k: 100 }), await allTransitions(node)];
    expect([top.top.length, transitions.length]).toEqual([50, 50]);

    machine.disk.cutPower();
    const again = await machine.start({ workers: 1 });
    expect(await again.query("top", { k: 100 })).toEqual(top);
    expect(await allTransitions(again)).toEqual(transitions);
  });

  test("a batch with one bad row leaves nothing behind", async () => {
    const node = await new Machine().start();
    await expect(node.ingest(request([...four, { entity: "b", weight: 1e200 }]))).rejects.toMatchObject({
      name: "InputError",
    });
    expect(node.metrics()).toMatchObject({ entities: 0, journalBytes: 0 });
  });

  test("a body of many pieces is one command, so an instant is judged once", async () => {
    const node = await new Machine().start();
    const padding = { entity: "other", weight: 0, text: "x".repeat(1000) };
    const lines = [1, -5, 10].flatMap((weight) => [{ entity: "a", weight }, ...Array(1500).fill(padding)]);
    const body = gzipSync(lines.map((line) => JSON.stringify(line)).join("\n"));
    await node.ingest({ body, contentType: "application/x-ndjson", contentEncoding: "gzip" });
    expect((await allTransitions(node)).map(({ transition }) => transition.scores)).toEqual([{ heat: 6 }]);
  });

  test("concurrent writes share one sync", async () => {
    const node = await new Machine().start();
    await Promise.all(ids(100).map((entity) => node.ingest(request([{ entity }]))));
    expect(node.metrics()).toMatchObject({ entities: 100, commandsTotal: 100, journalSyncsTotal: 1 });
  });

  test("the touched entities come back once each, in the order of the rows", async () => {
    const node = await new Machine().start();
    const sent = request(rowsOf([...ids(5), "e0"]), { returnEntities: true, idempotencyKey: "k" });
    const first = await node.ingest(sent);
    expect(first.entities?.map(({ entity, scores }) => `${entity}=${scores.heat}`)).toEqual([
      "e0=2",
      "e1=1",
      "e2=1",
      "e3=1",
      "e4=1",
    ]);
    expect(await node.ingest(sent)).toEqual(first);
  });

  test("a change that could not be applied is refused before the journal", async () => {
    const node = await new Machine().start();
    await expect(node.command({ kind: "reset", entity: "a", name: "haet" })).rejects.toMatchObject({
      name: "InputError",
    });
    expect(node.metrics().journalBytes).toBe(0);
  });
});

describe("idempotency", () => {
  const keyed = request(four, { idempotencyKey: "k" });

  test("a batch and key count once: at the same moment, after a crash, and after a snapshot", async () => {
    const machine = new Machine();
    let node = await machine.start();
    const answers = await Promise.all([node.ingest(keyed), node.ingest(keyed), node.ingest(keyed)]);
    machine.disk.cutPower();
    node = await machine.start();
    answers.push(await node.ingest(keyed));
    await node.close();
    node = await machine.start();
    answers.push(await node.ingest(keyed));
    expect(answers).toEqual(Array(5).fill({ accepted: 1, skipped: 0, duplicates: 0 }));
    expect(await scoreOf(node, "a")).toBe(4);
  });

  test("a key is refused with another body for 24 hours", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(keyed);
    const other = request([{ entity: "b" }], { idempotencyKey: "k" });
    await machine.pass(DAY);
    await expect(node.ingest(other)).rejects.toMatchObject({ code: "idempotency_key_reused" });
    await machine.pass(SECOND);
    expect((await node.ingest(other)).accepted).toBe(1);
  });

  test("a refused request does not use up its key", async () => {
    const node = await new Machine().start();
    await expect(node.ingest(request([{ entity: "a", weight: "heavy" }], { idempotencyKey: "k" }))).rejects.toThrow();
    expect((await node.ingest(keyed)).accepted).toBe(1);
  });

  test("a repeated delete does not take what has come since", async () => {
    const node = await new Machine().start();
    for (let round = 0; round < 2; round++) {
      await node.ingest(request(four));
      expect(await node.command({ kind: "delete", entity: "a" }, "k")).toEqual({ found: 1 });
    }
    expect(await scoreOf(node, "a")).toBe(4);
  });

  test("an import's parts count once and in order, long after its keys would have expired", async () => {
    const machine = new Machine();
    const part = (index: number) => request(four, { import: { id: "file", part: index, note: `note ${index}` } });
    const first = await machine.start();
    await Promise.all([first.ingest(part(0)), first.ingest(part(1))]);
    await first.close();
    machine.clock.advance(400 * DAY);
    const node = await machine.start();
    expect(await node.importProgress("file")).toEqual({ nextPart: 2, note: "note 1" });
    expect((await node.ingest(part(1))).accepted).toBe(0);
    await expect(node.ingest(part(3))).rejects.toMatchObject({ code: "import_out_of_order" });
    expect((await node.ingest(part(2))).accepted).toBe(1);
  });
});

describe("time", () => {
  const cleared = { kind: "cleared", time: new Date(START_MS + 2 * HOUR).toISOString() };

  test("a timer runs by itself and wakes whoever waits", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(four));
    const cursor = await node.latestCursor();
    const waiting = node.waitForTransitions(cursor, new AbortController().signal);
    machine.clock.advance(2 * HOUR + SECOND);
    await waiting;
    expect(await allTransitions(node, cursor)).toMatchObject([{ transition: cleared }]);
  });

  test("a timer that came due while no process ran is stamped with the instant that it was due", async () => {
    const machine = new Machine();
    await (await machine.start()).ingest(request(four));
    machine.disk.cutPower();
    machine.clock.timeMs += 5 * HOUR;
    expect(await allTransitions(await machine.start(), "1")).toMatchObject([{ transition: cleared }]);
  });

  test("an idle service writes nothing", async () => {
    const machine = new Machine({ scores: { heat: { halfLife: "30d" } } });
    await (await machine.start()).ingest(request(four));
    await machine.pass(2 * HOUR);
    const before = machine.disk.counts.bytesWritten;
    for (let hour = 0; hour < 48; hour++) await machine.pass(HOUR);
    expect(machine.disk.counts.bytesWritten).toBe(before);
  });

  test("a silent batch silences its own transitions, and not the timers that were due when it came", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(four));
    machine.clock.timeMs += 2 * HOUR + SECOND;
    await node.ingest(request([{ entity: "b", weight: 4 }], { silent: true }));
    const seen = (await allTransitions(node)).map(({ transition, silent }) => [
      transition.entity,
      transition.kind,
      silent,
    ]);
    expect(seen).toEqual([
      ["a", "raised", false],
      ["a", "cleared", false],
      ["b", "raised", true],
    ]);
  });

  test("the clock stands still over a small step back, and a large one is an error until it is mended", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(four));
    machine.clock.timeMs -= 5 * MINUTE;
    expect([node.nowMs(), await scoreOf(node, "a")]).toEqual([START_MS, 4]);
    machine.clock.timeMs -= 1;
    await expect(node.ingest(request(four))).rejects.toThrow(
      /clock reads 2026-12-31T23:54:59.999Z, over 5 minutes behind/,
    );
    expect(node.readiness().ready).toBe(false);
    await node.close();
    await expect(machine.start()).rejects.toThrow(/over 5 minutes behind/);
    machine.clock.timeMs = START_MS;
    expect(await scoreOf(await machine.start(), "a")).toBe(4);
  });
});

describe("the transition log", () => {
  test("pages meet exactly, whether they come from memory or from disk", async () => {
    const machine = new Machine(HOURLY, { segmentBytes: 2_000 });
    const node = await machine.start();
    for (let batch = 0; batch < 9; batch++) {
      await node.ingest(request(rowsOf(ids(40, `${batch}-`))));
      if (batch < 6) await machine.pass(SECOND / 2);
    }
    const all = await allTransitions(node);
    expect(all.map(({ cursor }) => Number(cursor))).toEqual(all.map((_, index) => index + 1));
    expect(all.filter(({ transition }) => transition.kind === "raised")).toHaveLength(360);
    for (const back of [0, 1, 41, 300]) {
      expect(await allTransitions(node, await node.latestCursor(back))).toEqual(all.slice(all.length - back));
    }
  });

  test("transitions go after 30 days, their cursors expire, and a rebuild does not bring them back", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(four));
    await machine.pass(3 * HOUR);
    for (let day = 0; day < 29; day++) await machine.pass(DAY);
    expect(await allTransitions(node, "0")).toHaveLength(2);
    await machine.pass(2 * DAY);
    await expect(allTransitions(node, "1")).rejects.toMatchObject({ code: "cursor_expired" });
    expect(await node.transitions({ limit: 10 })).toEqual({ entries: [], next: "2" });

    await node.close();
    await machine.disk.mount().remove("/data/snapshot");
    const rebuilt = await machine.start();
    await rebuilt.ingest(request(four));
    expect(await allTransitions(rebuilt, "2")).toMatchObject([{ cursor: "3", transition: { kind: "raised" } }]);
  });

  test.each(["", "x", "-1", "1.5", "1"])("the cursor %j, which it never gave, is refused", async (after) => {
    await expect((await new Machine().start()).transitions({ after, limit: 1 })).rejects.toMatchObject({
      code: "bad_cursor",
    });
  });

  test("a named cursor starts from now, and keeps its place over a power cut", async () => {
    const machine = new Machine();
    const node = await machine.start();
    await node.ingest(request(rowsOf(ids(3))));
    const [moved, still] = [await node.claimCursor("__proto__"), await node.claimCursor("still")];
    await node.ingest(request(rowsOf(ids(3, "f"))));
    await Promise.all([moved.save("4"), moved.save("5")]);
    machine.disk.cutPower();
    const again = await machine.start();
    const starts = [(await again.claimCursor("__proto__")).start, (await again.claimCursor("still")).start];
    expect([still.start, ...starts]).toEqual(["3", "5", "3"]);
  });
});

describe("history", () => {
  test.each([
    ["forever", true],
    ["10d", true],
    ["2d", false],
    ["none", false],
  ])("with %s, a three-day-old record is kept: %s", async (history, isKept) => {
    const machine = new Machine({ scores: { heat: { halfLife: "30d" } }, storage: { history } });
    const node = await machine.start();
    await node.ingest(request(four));
    for (let day = 0; day < 3; day++) await machine.pass(DAY);
    expect(node.metrics().journalBytes > 0).toBe(isKept);
    const score = await scoreOf(node, "a");
    machine.disk.cutPower();
    expect(await scoreOf(await machine.start(), "a")).toBe(score);
  });

  test("the stored model and seed are used when none is given, and others are refused", async () => {
    const machine = new Machine();
    await expect(machine.start({ model: undefined })).rejects.toMatchObject({ code: "no_model" });
    await (await machine.start({ seed: 7 })).close();
    await expect(machine.start({ seed: 8 })).rejects.toMatchObject({ code: "seed_changed" });
    expect((await machine.start({ model: undefined })).model.document).toEqual(HOURLY);
  });
});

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
