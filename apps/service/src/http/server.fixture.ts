import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@ebbline/client";
import { parseModel } from "@ebbline/engine";
import { onTestFinished } from "vitest";
import { type NodeOptions, openNode } from "../lifecycle/open-node.ts";
import { inlinePool } from "../shards/pool.ts";
import { guardFor } from "./guard.ts";
import { Metrics } from "./metrics.ts";
import { listen, type ServerOptions } from "./server.ts";

const document = {
  input: { show: ["note"] },
  scores: { hot: { halfLife: "1d" } },
  flags: { high: { score: "hot", atLeast: 1 } },
};

/** A real node and server in the test's own process, for tests that set a limit or watch the service's calls. */
export async function serveInProcess(options: Partial<ServerOptions & NodeOptions> = {}) {
  const dataDirectory = await mkdtemp(join(tmpdir(), "ebbline-http-"));
  const logged: object[] = [];
  const record = (fields: object, message: string) => void logged.push({ ...fields, message });
  const log = { info: record, warn: record, error: record };
  const model = { checked: parseModel(document), document };
  const service = await openNode({ dataDirectory, model, workers: 1, ...options }, { startPool: inlinePool });
  const metrics = new Metrics(service);
  const host = "127.0.0.1";
  const server = await listen(service, { host, port: 0, guard: guardFor(host, undefined), metrics, log, ...options });
  onTestFinished(async () => {
    await server.close();
    await service.close();
    await rm(dataDirectory, { recursive: true });
  });
  return { ...server, service, metrics, log, logged, client: new Client({ url: server.url, retries: 0 }) };
}
