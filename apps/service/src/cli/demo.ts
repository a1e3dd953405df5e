import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Demo } from "../demo/demo.ts";
import { guardFor } from "../http/guard.ts";
import { Metrics } from "../http/metrics.ts";
import { listen } from "../http/server.ts";
import { note, print } from "../present/terminal.ts";
import type { DemoOptions } from "./demo-options.ts";
import { createLog, stopSignal } from "./serve.ts";
import { DEFAULT_HOST as host } from "./serve-options.ts";

/** Serves generated data from a temporary directory until it is told to stop, and leaves nothing behind. */
export async function demo({ port, seed }: DemoOptions): Promise<void> {
  const guard = guardFor(host, process.env.EBBLINE_TOKEN);
  const stop = new AbortController();
  void Promise.race([stopSignal(), once(process, "SIGHUP")]).then(() => stop.abort());
  note("Generating a month of changes, errors and incidents for some made-up services.");
  const directory = await mkdtemp(join(tmpdir(), "ebbline-demo-"));
  try {
    const running = await Demo.open(directory, seed);
    const { service } = running;
    try {
      await running.makeHistory();
      const server = await listen(service, {
        host,
        port,
        guard,
        metrics: new Metrics(service),
        log: createLog(),
        isDemo: true,
      });
      print(`listening on ${server.url}`);
      note("Open that address in a browser. All the data is generated. Ctrl-C stops the demo and deletes it.");
      await running.play(stop.signal).finally(() => server.close());
    } finally {
      await service.close();
    }
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
