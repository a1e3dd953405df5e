import { hasBroker } from "@ebbline/testkit/brokers";
import { describe, expect, test } from "vitest";
import { ebbline, folderWith } from "../cli/cli.fixture.ts";
import { allTransitions, HOUR, HOURLY, request, served } from "../lifecycle/node.fixture.ts";
import { openNode } from "../lifecycle/open-node.ts";
import type { Service } from "../service.ts";
import { inlinePool } from "../shards/pool.ts";
import { sharedBroker, TestCluster } from "./cluster.fixture.ts";
import { moveIntoCluster } from "./move.ts";

describe.skipIf(!hasBroker)("ebbline move", () => {
  const broker = sharedBroker();

  test.for(["forever", "none"] as const)("carries on where one node stopped, with history %s", async (history) => {
    const [dataDirectory, model] = [folderWith(), { ...HOURLY, storage: { history } }];
    const single = await openNode({ dataDirectory, model: served(model), seed: 3 }, { startPool: inlinePool });
    const rows = Array.from({ length: 3_000 }, (_, n) => ({ entity: `e${n}`, weight: n % 7 }));
    await single.ingest(request(rows, { idempotencyKey: "first" }));
    await single.ingest(request(rows.slice(0, 9), { import: { id: "file", part: 0, note: "so far" } }));
    await (await single.claimCursor("hook")).save("12");
    const atMs = Date.now() + HOUR;
    const everything = async (service: Service) => ({
      repeat: await service.ingest(request(rows, { idempotencyKey: "first" })),
      top: await service.query("top", { atMs, k: 3_000 }),
      transitions: (await allTransitions(service)).filter(({ transition }) => transition.kind === "raised"),
      progress: await service.importProgress("file"),
      cursor: (await service.claimCursor("hook")).start,
    });
    const before = await everything(single);
    const cluster = new TestCluster(broker.urls, model);
    const move = () =>
      ebbline(["move", "--data", dataDirectory, "--cluster", broker.urls, "--cluster-name", cluster.name]);
    expect(await move()).toMatchObject({ code: 2, stderr: expect.stringContaining("in use") });
    await single.close();

    expect(await move()).toMatchObject({ code: 0, stdout: expect.stringContaining("Copied") });
    await cluster.join(2, { model: undefined, seed: 3 });
    expect(await everything(cluster.any)).toEqual(before);
    expect(await move()).toMatchObject({ code: 2, stderr: expect.stringContaining("has data of its own") });
  });

  test("brings along the cleared that a webhook is owed", async () => {
    const dataDirectory = folderWith();
    const single = await openNode({ dataDirectory, model: served(HOURLY) }, { startPool: inlinePool });
    await single.claimCursor("hook", "secret");
    await single.ingest(request([{ entity: "gone", weight: 9 }]));
    await single.command({ kind: "delete", entity: "gone" });
    await single.compact();
    await single.close();
    const cluster = new TestCluster(broker.urls);
    await moveIntoCluster(dataDirectory, broker, cluster.name);
    await cluster.join(1);
    await cluster.any.claimCursor("hook", "secret");
    expect(await allTransitions(cluster.any)).toMatchObject([{ transition: { entity: "gone", kind: "cleared" } }]);
  });
});
