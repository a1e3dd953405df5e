import { once } from "node:events";
import type { MessagePort } from "node:worker_threads";
import { type Endpoint, expose } from "comlink";
import { parts } from "./parts.ts";
import { keepErrorsAcrossThreads } from "./thrown.ts";
import { WorkerRoot } from "./worker-root.ts";

/** A worker's one Piscina task: it answers calls on the port until the port closes. */
export default async function serveCalls(port: MessagePort): Promise<void> {
  keepErrorsAcrossThreads();
  expose(new WorkerRoot(parts), port as unknown as Endpoint);
  await once(port, "close");
}
