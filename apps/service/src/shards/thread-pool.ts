import { createRequire } from "node:module";
import { totalmem } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { type Endpoint, wrap } from "comlink";
import type { Piscina } from "piscina";
import { lend, type Pool, type Thread, WatchedThread } from "./pool.ts";
import { keepErrorsAcrossThreads } from "./thrown.ts";
import type { WorkerRoot } from "./worker-root.ts";

/** A spare thread ends after this long with no work, and its garbage goes with it. */
const SPARE_IDLE_MS = 10_000;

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
  const running = new Map<WatchedThread, Piscina>();

  function launch(minThreads: number, maxThreads: number, idleTimeout: number): Piscina {
    const piscina = new Piscina({
      filename: workerFile,
      minThreads,
      maxThreads,
      idleTimeout,
      // With atomics, a worker sleeps between tasks and would not hear its port.
      atomics: "disabled",
      recordTiming: false,
      // V8's own limit, a few GiB, would end a worker long before the state reached `--max-memory`.
      resourceLimits: { maxOldGenerationSizeMb: Math.floor(totalmem() / 2 ** 20) },
    });
    // A thread that fails with no task, such as one that cannot load, leaves the tasks that wait for it unanswered.
    return piscina.on("error", (error) => {
      for (const [thread, owner] of running) if (owner === piscina) thread.stop(error);
    });
  }

  /** With `abort`, stopping ends the thread. Without, it only ends the task, and the thread stays warm. */
  function startOn(piscina: Piscina, abort?: AbortController): Thread {
    const { port1, port2 } = new MessageChannel();
    const thread = new WatchedThread(wrap<WorkerRoot>(port1 as unknown as Endpoint).call, () => {
      running.delete(thread);
      port1.close();
      abort?.abort();
    });
    running.set(thread, piscina);
    piscina.run(port2, { transferList: [port2], signal: abort?.signal }).catch((error) => thread.stop(error));
    return thread;
  }

  const spares: Piscina[] = [];
  function lender(maxThreads: number): Pool["borrow"] {
    let spare: Piscina | undefined;
    return (work) => {
      if (!spare) {
        spare = launch(0, maxThreads, SPARE_IDLE_MS);
        spares.push(spare);
      }
      return lend(startOn(spare), work);
    };
  }

  const kept = launch(size, size, Infinity);
  return {
    size,
    start: () => startOn(kept, new AbortController()),
    borrow: lender(Math.ceil(size / 2)),
    reserve: lender(1),
    async close(): Promise<void> {
      // Destroyed first, so that Piscina does not replace the threads that stopping would end.
      const destroyed = Promise.all([kept, ...spares].map((piscina) => piscina.destroy()));
      for (const thread of running.keys()) thread.stop();
      await destroyed;
    },
  };
}
