import { Annals } from "../history/annals.ts";
import { Clock } from "../lifecycle/clock.ts";
import { Node, type NodeParts } from "../lifecycle/node.ts";
import { loadCheckpoint } from "../lifecycle/recover.ts";
import type { Share } from "../lifecycle/share.ts";
import type { Logger } from "../service.ts";
import type { Pool } from "../shards/pool.ts";
import type { OutboxMemory } from "../storage/sealed-outbox.ts";
import type { Broker } from "./broker/broker.ts";
import { type Lifetime, unavailable } from "./lifetime.ts";
import type { Leases } from "./membership/leases.ts";
import type { Term } from "./membership/roster.ts";
import { ClusterMemory } from "./peers/cluster-memory.ts";
import { ClusterReceipts } from "./peers/cluster-receipts.ts";
import { ClusterShards } from "./peers/cluster-shards.ts";
import { ClusterSuccessors } from "./peers/cluster-successors.ts";
import { KEEPER, type Keeper, keeperOf } from "./peers/keeper.ts";
import { Locks } from "./peers/locks.ts";
import { pauseEverywhere } from "./peers/pause.ts";
import { Peers } from "./peers/peers.ts";
import { Results } from "./peers/results.ts";
import { type BrokerStorage, openStorage } from "./storage/open-storage.ts";
import { Vault } from "./storage/vault.ts";

/** What a machine brings to each of its terms. */
export interface Machine extends Pick<NodeParts, "settings" | "log" | "maxMemoryBytes" | "tuning"> {
  broker: Broker;
  leases: Leases;
  outboxMemory: OutboxMemory;
  workers: number;
  startPool(size: number): Pool | Promise<Pool>;
}

export interface Seat {
  term: Term;
  life: Lifetime;
  /** Gives a signal that aborts when the lease next lapses. */
  tenure(): AbortSignal;
  started(): Promise<Node>;
}

export interface MemberNode {
  node: Node;
  keeper: Keeper;
  storage: BrokerStorage;
}

/** The same node that serves on one machine, over the broker's storage and with parts that speak for its peers'. */
export async function openMemberNode(machine: Machine, { term, life, tenure, started }: Seat): Promise<MemberNode> {
  const { broker, leases } = machine;
  const peers = new Peers(life, broker, term, leases.node);
  const locks = new Locks(peers);
  const vault = new Vault(life, broker);
  const clock = new Clock(leases.clock);
  const caughtUp = (sequence?: number): Promise<void> => node.caughtUp(sequence);
  const takeCursor = (name: string): Promise<AbortSignal> => locks.keep(name).then(tenure);
  const checkLease = (): void => {
    if (!leases.isLive) throw unavailable("A node has lost its lease.");
  };

  const storage = await openStorage({ ...machine, vault, peers, epoch: term.epoch, nowMs: clock.nowMs(), takeCursor });
  const receipts = new ClusterReceipts(locks, caughtUp);
  const annals = new Annals(machine.settings.model);
  const checkpoint = await loadCheckpoint(storage, receipts, annals);
  const results = new Results(peers, checkpoint.from);
  const cluster = { peers, results, vault, annals, checkLease, caughtUp, sentSequence: () => node.sentSequence };
  const share: Share = {
    slots: peers.slotsOf(peers.self),
    keepsStorage: peers.self === KEEPER,
    shards: (context, ranges, sequence) => new ClusterShards(context, ranges, sequence, cluster),
    memory: (context) => new ClusterMemory(context, peers, results),
    successors: (context) => new ClusterSuccessors(context, peers),
    pauser: (queue) => pauseEverywhere(peers, queue, caughtUp),
    everywhere: (name, handler) => peers.everywhere(name, handler),
  };
  const pool = await machine.startPool(Math.min(machine.workers, share.slots.to - share.slots.from));
  const log = during(life, machine.log);
  // The keeper sees only its own share of the state, and a snapshot is of all.
  const snapshotAfterBytes = (ownBytes: number): number =>
    machine.tuning.snapshotAfterBytes(ownBytes * peers.all.length);
  const tuning = { ...machine.tuning, snapshotAfterBytes };
  const node: Node = new Node({ ...machine, tuning, storage, checkpoint, receipts, annals, pool, clock, log, share });
  const keeper = keeperOf(peers, started);
  peers.listen();
  return { node, keeper, storage };
}

/** The end of a term cuts all its work short, and none of that is news. */
function during(life: Lifetime, log: Logger): Logger {
  const at = (level: keyof Logger) => (fields: object, message: string) => {
    if (!life.isOver) log[level](fields, message);
  };
  return { info: at("info"), warn: at("warn"), error: at("error") };
}
