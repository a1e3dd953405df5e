import { execFileSync, spawnSync } from "node:child_process";
import { cp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { hasBroker, startBrokers } from "@ebbline/testkit/brokers";
import { describe, expect, onTestFinished, test } from "vitest";
import { ebbline, folderWith } from "../../cli/cli.fixture.ts";
import { startServe } from "../../cli/serve-process.fixture.ts";
import { request, scoreOf } from "../../lifecycle/node.fixture.ts";
import { PATIENTLY, TestCluster } from "../cluster.fixture.ts";

const SERVE = ["--half-life", "1h", "--port", "0", "--workers", "1"];
const STEADY = { scores: { heat: { halfLife: "36500d" } } };

async function oneBroker(config?: string) {
  const { all, stop } = await startBrokers(1, config);
  onTestFinished(stop);
  return all[0];
}

test.for([
  [["--cluster", "http://127.0.0.1:1"], "nats://a:4222"],
  [["--cluster", "nats://me:secret@127.0.0.1:1"], "EBBLINE_NATS_PASSWORD"],
  [["--cluster", "nats://127.0.0.1:1", "--cluster-name", "a.b"], "--cluster-name"],
  [["--cluster", "nats://127.0.0.1:1", "--data", "here"], "--data"],
] as const)("serve %j is bad usage", async ([args, hint]) => {
  const { code, stderr } = await ebbline(["serve", ...SERVE, ...args]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(hint) });
  expect(stderr).not.toContain("secret");
});

describe.skipIf(!hasBroker)("the broker", () => {
  test("while it is away, writes are refused and none is kept for later", async () => {
    const broker = await oneBroker();
    const { any: node } = await new TestCluster(broker.url, STEADY).join(1);
    await node.ingest(request([{ entity: "a" }]));
    await broker.stop();
    await expect.poll(() => node.readiness().ready, PATIENTLY).toBe(false);
    await expect(node.ingest(request([{ entity: "a" }]))).rejects.toMatchObject({
      code: "unavailable",
      retryAfterMs: 1000,
      message: expect.stringContaining("Nothing was stored"),
    });
    await broker.start();
    await expect.poll(() => node.readiness().ready, PATIENTLY).toBe(true);
    await node.ingest(request([{ entity: "a" }]));
    expect(await scoreOf(node, "a")).toBeCloseTo(2, 5);
  });

  test("if it comes back without writes that it acknowledged, a node stops and says so", async () => {
    const broker = await oneBroker();
    const { any: node } = await new TestCluster(broker.url, STEADY).join(1);
    await cp(broker.store, `${broker.store}-old`, { recursive: true });
    for (let write = 0; write < 3; write++) await node.ingest(request([{ entity: "a" }]));
    await broker.stop();
    await rm(broker.store, { recursive: true });
    await rename(`${broker.store}-old`, broker.store);
    await broker.start();
    expect((await node.failed).message).toMatch(/journal is behind this node.*lost writes that it acknowledged/);
    await expect(scoreOf(node, "a")).rejects.toMatchObject({ code: "unavailable" });
  });

  test("can ask for a password and a certificate, and must show its own", async ({ skip }) => {
    if (spawnSync("openssl", ["version"]).error) skip("openssl is not on PATH");
    const folder = folderWith();
    const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
    const subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"];
    const make = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-out", cert, "-keyout", key, ...subject];
    execFileSync("openssl", make, { stdio: "ignore" });
    const broker = await oneBroker(`
      authorization { user: ebbline, password: sesame }
      tls { cert_file: "${cert}", key_file: "${key}", ca_file: "${cert}", verify: true, timeout: 10 }`);
    const args = [...SERVE, "--cluster", broker.url.replace("nats:", "tls:")];
    const tls = { EBBLINE_NATS_CA: cert, EBBLINE_NATS_CERT: cert, EBBLINE_NATS_KEY: key };
    const env = { ...tls, EBBLINE_NATS_USER: "ebbline", EBBLINE_NATS_PASSWORD: "sesame" };

    const node = await startServe(args, env);
    expect(await node.stop()).toMatchObject({ code: 0, stderr: expect.not.stringContaining("sesame") });
    await expect(startServe(args, { ...env, EBBLINE_NATS_PASSWORD: "guess" })).rejects.toThrow(/Authorization/);
    await expect(startServe(args, { ...env, EBBLINE_NATS_CA: "" })).rejects.toThrow(/self.signed/);
    const plain = (await oneBroker()).url.replace("nats:", "tls:");
    await expect(startServe([...SERVE, "--cluster", plain])).rejects.toThrow(/tls/i);
  });
});
