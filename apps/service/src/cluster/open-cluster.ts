import {
  defaultMemoryBytes,
  defaultWorkers,
  type NodeOptions,
  SILENT,
  type Surroundings,
} from "../lifecycle/open-node.ts";
import { DEFAULT_TUNING, type Tuning } from "../lifecycle/tuning.ts";
import type { Service } from "../service.ts";
import { threadPool } from "../shards/thread-pool.ts";
import { OutboxMemory } from "../storage/sealed-outbox.ts";
import type { BrokerAddress } from "./broker/address.ts";
import { Broker } from "./broker/broker.ts";
import { ClusterService } from "./cluster-service.ts";
import { Lifetime } from "./lifetime.ts";
import { Leases } from "./membership/leases.ts";
import { agreeOnSettings } from "./storage/settings.ts";

export interface ClusterOptions extends Omit<NodeOptions, "dataDirectory"> {
  address: BrokerAddress;
  /** Starts the name of each stream, bucket and subject, so that clusters can share a broker. */
  name: string;
}

const CLUSTER_TUNING: Tuning = {
  ...DEFAULT_TUNING,
  // Sooner than on one machine: every change of members replays the journal's tail, and calls wait for that.
  snapshotAfterBytes: (stateBytes) => Math.max(16 << 20, stateBytes),
};

/** Joins a cluster, or starts one. Resolves once this machine holds its share of the slots and takes calls. */
export async function openCluster(
  options: ClusterOptions,
  surroundings: Partial<Pick<Surroundings, "startPool" | "tuning">> = {},
): Promise<Service> {
  const { log = SILENT, workers = defaultWorkers(), maxMemoryBytes = defaultMemoryBytes() } = options;
  const { startPool = threadPool } = surroundings;
  const tuning = { ...CLUSTER_TUNING, ...surroundings.tuning };
  const broker = await Broker.open(options.address, options.name);
  const life = new Lifetime();
  void broker.connection.closed().then((cause) => {
    life.end(new Error(`The broker has closed the connection: ${cause?.message}`, { cause }));
  });
  let close = (): Promise<void> => broker.close();
  try {
    // Before the lease, so that a machine that is refused disturbs nobody.
    const settings = await agreeOnSettings(life, broker, options);
    if (broker.replicas < 3)
      log.warn({ replicas: broker.replicas }, "The journal does not outlive the loss of a broker.");
    const leases = new Leases(life, broker, log);
    const service = new ClusterService(life, {
      broker,
      leases,
      outboxMemory: new OutboxMemory(),
      settings,
      log,
      workers,
      maxMemoryBytes,
      tuning,
      startPool,
    });
    close = () => service.close();
    await service.started;
    return service;
  } catch (error) {
    await close();
    throw error;
  }
}
