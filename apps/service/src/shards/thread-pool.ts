import { createRequire } from "node:module";
import { totalmem } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { type Endpoint, wrap } from "comlink";
import { type Pool, type Thread, WatchedThread } from "./pool.ts";
import { keepErrorsAcrossThreads } from "./thrown.ts";
import type { WorkerRoot } from "./worker-root.ts";

/**
 * Worker threads that keep state. Each runs one long Piscina task that serves Comlink on a port of its own, so a call
 * can only ever reach the thread that it was meant for. Piscina supervises: the task rejects when its thread dies, and
 * a fresh thread stands ready for the next `start`.
 */
export async function threadPool(
  size: number,
  workerFile = createRequire(import.meta.url).resolve("#worker"),
): Promise<Pool> {
  const { Piscina } = await import("piscina");
  keepErrorsAcrossThreads();
  const piscina = new Piscina({
    filename: workerFile,
    minThreads: size,
    maxThreads: size,
    idleTimeout: Infinity,
    // With atomics, a worker sleeps between tasks and would not hear its port.
    atomics: "disabled",
    recordTiming: false,
    // V8's own limit, a few GiB, would end a worker long before the state reached `--max-memory`.
    resourceLimits: { maxOldGenerationSizeMb: Math.floor(totalmem() / 2 ** 20) },
  });
  const running = new Set<WatchedThread>();
  // A thread that fails with no task, such as one that cannot load, leaves the tasks that wait for it unanswered.
  piscina.on("error", (error) => {
    for (const thread of running) thread.stop(error);
  });

  return {
    size,
    start(): Thread {
      const { port1, port2 } = new MessageChannel();
      const abort = new AbortController();
      const thread = new WatchedThread(wrap<WorkerRoot>(port1 as unknown as Endpoint).call, () => {
        running.delete(thread);
        port1.close();
        abort.abort();
      });
      running.add(thread);
      piscina.run(port2, { transferList: [port2], signal: abort.signal }).catch((error) => thread.stop(error));
      return thread;
    },
    async close(): Promise<void> {
      // Destroyed first, so that Piscina does not replace the threads that stopping would end.
      const destroyed = piscina.destroy();
      for (const thread of running) thread.stop();
      await destroyed;
    },
  };
}
