import { Annals } from "../history/annals.ts";
import { Successors } from "../history/model-change/successors.ts";
import { Clock } from "../lifecycle/clock.ts";
import { Node, type NodeParts } from "../lifecycle/node.ts";
import { loadCheckpoint } from "../lifecycle/recover.ts";
import type { Share } from "../lifecycle/share.ts";
import type { Logger } from "../service.ts";
import type { Pool } from "../shards/pool.ts";
import type { Broker } from "./broker/broker.ts";
import { type Lifetime, unavailable } from "./lifetime.ts";
import type { Leases } from "./membership/leases.ts";
import type { Term } from "./membership/roster.ts";
import { ClusterMemory } from "./peers/cluster-memory.ts";
import { ClusterReceipts } from "./peers/cluster-receipts.ts";
import { ClusterShards } from "./peers/cluster-shards.ts";
import { Locks } from "./peers/locks.ts";
import { Peers } from "./peers/peers.ts";
import { Results } from "./peers/results.ts";
import { type BrokerStorage, openStorage } from "./storage/open-storage.ts";
import { Vault } from "./storage/vault.ts";

/** What a machine brings to each of its terms. */
export interface Machine extends Pick<NodeParts, "settings" | "log" | "maxMemoryBytes" | "tuning"> {
  broker: Broker;
  leases: Leases;
  workers: number;
  startPool(size: number): Pool | Promise<Pool>;
}

export interface MemberNode {
  node: Node;
  storage: BrokerStorage;
}

/**
 * The same node that serves on one machine, over the broker's storage and with shards that speak for its peers'.
 * It has yet to be started. `tenure` gives a signal that aborts when the lease next lapses.
 */
export async function openMemberNode(
  machine: Machine,
  term: Term,
  life: Lifetime,
  tenure: () => AbortSignal,
): Promise<MemberNode> {
  const { broker, leases } = machine;
  const peers = new Peers(life, broker, term, leases.node);
  const locks = new Locks(peers);
  const vault = new Vault(life, broker);
  const clock = new Clock(leases.clock);
  const slots = peers.slotsOf(peers.self);
  const receipts = new ClusterReceipts(locks, () => node.caughtUp());
  const takeCursor = (name: string): Promise<AbortSignal> => locks.keep(name).then(tenure);
  const checkLease = (): void => {
    if (!leases.isLive) throw unavailable("A node has lost its lease. Retry shortly.");
  };

  const { epoch } = term;
  const storage = await openStorage({
    life,
    broker,
    vault,
    epoch,
    writer: peers.self,
    nowMs: clock.nowMs(),
    takeCursor,
  });
  const annals = new Annals(machine.settings.model);
  const checkpoint = await loadCheckpoint(storage, receipts, annals);
  const results = new Results(peers, checkpoint.from);
  const reach = (sequence: number): Promise<void> => node.caughtUp(sequence);
  const cluster = { peers, results, vault, checkLease, reach, sentSequence: () => node.sentSequence };
  const share: Share = {
    slots,
    keepsStorage: peers.self === 0,
    shards: (context, ranges, sequence) => new ClusterShards(context, ranges, sequence, cluster),
    memory: (context) => new ClusterMemory(context, peers, results),
    successors: (context) => new Successors(context),
    pauseWrites: () => Promise.reject(unavailable("A cluster cannot compact or change its model.")),
  };
  const pool = await machine.startPool(Math.min(machine.workers, slots.to - slots.from));
  const log = during(life, machine.log);
  const node: Node = new Node({ ...machine, storage, checkpoint, receipts, annals, pool, clock, log, share });
  peers.listen();
  return { node, storage };
}

/** The end of a term cuts all its work short, and none of that is news. */
function during(life: Lifetime, log: Logger): Logger {
  const at = (level: keyof Logger) => (fields: object, message: string) => {
    if (!life.isOver) log[level](fields, message);
  };
  return { info: at("info"), warn: at("warn"), error: at("error") };
}
