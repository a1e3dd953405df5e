import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { allTransitions, DAY, four, ids, Machine, request, rowsOf, SECOND, scoreOf } from "./node.fixture.ts";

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
