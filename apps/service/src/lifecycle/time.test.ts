import { describe, expect, test } from "vitest";
import {
  allTransitions,
  DAY,
  four,
  HOUR,
  HOURLY,
  ids,
  Machine,
  MINUTE,
  request,
  rowsOf,
  SECOND,
  START_MS,
  scoreOf,
} from "./node.fixture.ts";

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
    const node = await machine.start({ model: undefined });
    expect((await node.readModel()).document).toEqual(HOURLY);
  });
});
