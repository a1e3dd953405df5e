import { expect, test } from "vitest";
import { filesWith } from "../history/history.fixture.ts";
import { HOURLY, Machine, request, scoreOf, served } from "../lifecycle/node.fixture.ts";
import type { Service } from "../service.ts";

const ERASED = "alice@example.org";

/** Runs `call` as its spare thread dies, and then again. */
async function afterDeath(call: (node: Service) => Promise<unknown>) {
  const machine = new Machine();
  const node = await machine.start();
  await node.ingest(request([{ entity: ERASED }, { entity: "bob", amount: 3 }]));
  machine.killsSpares = true;
  await expect(call(node)).rejects.toMatchObject({ name: "ServiceError", code: "unavailable" });
  machine.killsSpares = false;
  await call(node);
  return { machine, node };
}

test("a compaction whose thread dies can be tried again", async () => {
  const { machine } = await afterDeath(async (node) => {
    await node.command({ kind: "delete", entity: ERASED });
    await node.compact();
  });
  expect(filesWith(machine.disk, ERASED)).toEqual([]);
});

test("a change of model whose thread dies can be tried again", async () => {
  const byAmount = served({ ...HOURLY, scores: { heat: { halfLife: "1h", weight: "amount ?? 0" } } });
  const { node } = await afterDeath((node) => node.setModel(byAmount));
  expect(await scoreOf(node, "bob")).toBeCloseTo(3);
});

test("a large body whose thread dies can be sent again, and counts once", async () => {
  const rows = Array.from({ length: 3000 }, () => ({ entity: "carol", note: "x".repeat(1000) }));
  const { node } = await afterDeath((node) => node.ingest(request(rows)));
  expect(await scoreOf(node, "carol")).toBeCloseTo(3000);
});
