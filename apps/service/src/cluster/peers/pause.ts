import pDefer, { type DeferredPromise } from "p-defer";
import type { WriteQueue } from "../../ingest/write-queue.ts";
import type { PauseWrites } from "../../lifecycle/share.ts";
import type { Peers } from "./peers.ts";

/** Holds back every machine's writes. If the one that asked dies, the term ends, and the pause with it. */
export function pauseEverywhere(peers: Peers, queue: WriteQueue, caughtUp: () => Promise<void>): PauseWrites {
  let pause: { begun: Promise<void>; over: DeferredPromise<void> } | undefined;
  const begin = peers.everywhere("pause", () => {
    if (pause) return pause.begun;
    const [begun, over] = [pDefer<void>(), pDefer<void>()];
    pause = { begun: begun.promise, over };
    const hold = (): Promise<void> => {
      begun.resolve();
      return peers.life.race(over.promise);
    };
    queue.pause(hold).catch(begun.reject);
    return begun.promise;
  });
  const end = peers.everywhere("resume", () => {
    pause?.over.resolve();
    pause = undefined;
  });

  return async (work) => {
    try {
      await begin();
      await caughtUp();
      return await work();
    } finally {
      await end();
    }
  };
}
