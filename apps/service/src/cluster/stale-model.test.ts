import { hasBroker } from "@ebbline/testkit/brokers";
import { errors } from "@nats-io/transport-node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { HOURLY, served } from "../lifecycle/node.fixture.ts";
import { Broker } from "./broker/broker.ts";
import { PATIENTLY, sharedBroker, TestCluster } from "./cluster.fixture.ts";

describe.skipIf(!hasBroker)("a node that is cut off", () => {
  const broker = sharedBroker();

  test("never gives the model that the others have replaced", async () => {
    const opens = vi.spyOn(Broker, "open");
    onTestFinished(() => opens.mockRestore());
    const cluster = await new TestCluster(broker.urls).join(1);
    const { connection }: Broker = await opens.mock.results[0].value;
    const [cutOff, other] = (await cluster.join(1)).nodes;
    const silence = vi.spyOn(connection, "request").mockRejectedValue(new errors.RequestError("Cut off."));
    await expect.poll(() => cutOff.readiness().ready, PATIENTLY).toBe(false);
    await expect.poll(() => other.query("count", {}), PATIENTLY).toBe(0);
    const changed = served({ ...HOURLY, scores: { heat: { halfLife: "2h" } } });
    await other.setModel(changed);

    const waiting = cutOff.readModel();
    silence.mockRestore();
    expect((await waiting).document).toEqual(changed.document);
  });
});
