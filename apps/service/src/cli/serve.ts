import pino from "pino";
import { addressOf } from "../cluster/broker/address.ts";
import { signerFor } from "../delivery/post.ts";
import { checkNames, loadReceivers } from "../delivery/receivers.ts";
import { Webhooks } from "../delivery/webhooks.ts";
import { guardFor } from "../http/guard.ts";
import { Metrics } from "../http/metrics.ts";
import { listen } from "../http/server.ts";
import { openNode } from "../lifecycle/open-node.ts";
import { loadModel } from "../model-file/load-model.ts";
import { overriddenKeys } from "../model-file/overrides.ts";
import { print } from "../present/terminal.ts";
import type { Logger, ServedModel, Service } from "../service.ts";
import { collectLessOften } from "../shards/v8-flags.ts";
import type { ServeOptions } from "./serve-options.ts";

const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

/** Serves until it is told to stop, or meets a fault that only a restart can mend. */
export async function serve(options: ServeOptions): Promise<void> {
  const { host, port } = options;
  // These come before the data is opened, since recovery may take a while and a slip should not wait for it.
  const guard = guardFor(host, process.env.EBBLINE_TOKEN);
  const receivers = await loadReceivers(options.webhook ?? []);
  const signer = signerFor(receivers, process.env.EBBLINE_WEBHOOK_SECRET);
  const log = createLog();
  const model = await givenModel(options);
  if (model) checkNames(receivers, model.checked);
  const service = await openService(options, model, log);
  let webhooks: Webhooks | undefined;
  try {
    if (!model) checkNames(receivers, (await service.readModel()).checked);
    const metrics = new Metrics(service);
    webhooks = new Webhooks(service, { receivers, signer, log, registry: metrics.registry });
    const server = await listen(service, { host, port, guard, metrics, log });
    const stopping = Promise.race([stopSignal(), service.failed]);
    log.info({ url: server.url, webhooks: receivers.length }, "Listening.");
    print(`listening on ${server.url}`);
    collectLessOften();

    const reason = await stopping;
    if (reason instanceof Error) {
      log.error({ err: reason }, "Stopping after a fault.");
      process.exitCode = 1;
    } else {
      log.info({ signal: reason }, "Stopping.");
    }
    await server.close();
  } finally {
    await webhooks?.close();
    await service.close();
  }
}

async function openService(options: ServeOptions, model: ServedModel | undefined, log: Logger): Promise<Service> {
  const { data: dataDirectory, seed, workers, maxMemory: maxMemoryBytes } = options;
  const common = { model, seed, workers, maxMemoryBytes, log };
  if (options.cluster === undefined) return openNode({ ...common, dataDirectory });
  const { openCluster } = await import("../cluster/open-cluster.ts");
  return openCluster({ ...common, address: addressOf(options.cluster, process.env), name: options.clusterName });
}

async function givenModel(options: ServeOptions): Promise<ServedModel | undefined> {
  const isGiven = (options.model ?? options.halfLife ?? options.window ?? overriddenKeys(options)[0]) !== undefined;
  if (!isGiven) return undefined;
  const { model, source, text } = await loadModel(options.model, options);
  return { checked: model, document: source, text };
}

/** JSON lines on standard error. A log that can no longer be written is no reason to stop serving. */
export function createLog(): Logger {
  process.stderr.on("error", () => {});
  const formatters = { level: (level: string) => ({ level }) };
  return pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime, formatters }, process.stderr);
}

/** Resolves with the first signal. A second one finds no listener, and ends the process at once. */
export function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      for (const each of STOP_SIGNALS) process.off(each, stop);
      resolve(signal);
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}
