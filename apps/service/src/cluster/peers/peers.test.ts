import { hasBroker } from "@ebbline/testkit/brokers";
import { errors } from "@nats-io/transport-node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Broker } from "../broker/broker.ts";
import { newName, sharedBroker } from "../cluster.fixture.ts";
import { Lifetime } from "../lifetime.ts";
import { Peers } from "./peers.ts";

describe.skipIf(!hasBroker)("a call between members", () => {
  const shared = sharedBroker();

  /** The first member calls the second, which notes each run. */
  async function pair() {
    const broker = await Broker.open({ urls: shared.urls }, newName());
    const life = new Lifetime();
    onTestFinished(() => {
      life.end(new Error("The test is over."));
      return broker.close();
    });
    const runs: string[] = [];
    const term = { epoch: "a", members: ["caller", "callee"] };
    const [call] = term.members.map((node) => {
      const peers = new Peers(life, broker, term, node);
      peers.listen();
      return peers.define("work", (name: string, length = 0) => {
        const run = runs.push(name);
        if (name === "fails") throw new Error(`Run ${run} failed.`);
        return { run, padding: "x".repeat(length) };
      });
    });
    const request = broker.connection.request.bind(broker.connection);
    const requests = vi.spyOn(broker.connection, "request");
    const loseReply = (nth: number) => {
      let count = 0;
      requests.mockImplementation(async (...args) => {
        const reply = await request(...args);
        if (++count === nth) throw new errors.TimeoutError();
        return reply;
      });
    };
    return { call, runs, request, requests, loseReply };
  }

  test.for([
    ["its reply", 0, 1],
    ["the last piece of a large reply", 100_000, 4],
  ] as const)("runs once, though %s is lost", async ([, length, lost]) => {
    const { call, runs, requests, loseReply } = await pair();
    loseReply(lost);
    expect(await call(1, "once", length)).toEqual({ run: 1, padding: "x".repeat(length) });
    expect([runs, requests.mock.calls.length]).toEqual([["once"], 2 * lost]);
  });

  test("runs once, though its error is lost", async () => {
    const { call, loseReply } = await pair();
    loseReply(1);
    await expect(call(1, "fails")).rejects.toThrow("Run 1 failed.");
  });

  test("runs though a later one overtakes it, and is forgotten, not run again, once it has been answered", async () => {
    const { call, runs, request, requests } = await pair();
    requests.mockRejectedValueOnce(new errors.TimeoutError());
    await Promise.all([call(1, "first"), call(1, "second")]);
    await call(1, "third");
    const [subject, heldUp] = requests.mock.calls[0];
    await expect(request(subject, heldUp, { timeout: 300 })).rejects.toThrow(errors.TimeoutError);
    expect(runs).toEqual(["second", "first", "third"]);
  });
});
