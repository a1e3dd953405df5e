import { FileTransitions } from "../../storage/file-transitions.ts";
import type { OutboxMemory } from "../../storage/sealed-outbox.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Broker } from "../broker/broker.ts";
import { SharedLog } from "../log/shared-log.ts";
import { KEEPER } from "../peers/keeper.ts";
import type { Peers } from "../peers/peers.ts";
import { BrokerCursors, type CursorContext } from "./broker-cursors.ts";
import { BrokerIndex } from "./broker-index.ts";
import { BrokerJournal } from "./broker-journal.ts";
import { BrokerOutbox, StoredLetters } from "./broker-outbox.ts";
import { BrokerSnapshots } from "./broker-snapshots.ts";
import { TransitionLog } from "./transition-log.ts";
import type { Vault } from "./vault.ts";

export interface StorageOptions {
  broker: Broker;
  vault: Vault;
  epoch: string;
  peers: Peers;
  nowMs: number;
  outboxMemory: OutboxMemory;
  takeCursor: CursorContext["take"];
}

export interface BrokerStorage extends Storage {
  journal: BrokerJournal;
}

/** The cluster's storage, for one term. Opening it fences every earlier term, and it closes when its own ends. */
export async function openStorage(options: StorageOptions): Promise<BrokerStorage> {
  const { broker, vault, peers, epoch, nowMs, outboxMemory: memory, takeCursor: take } = options;
  const { life, self: writer } = peers;
  const writing = { life, vault, epoch, writer, pieceBytes: broker.pieceBytes };
  const [journal, log] = await Promise.all([
    SharedLog.open({ ...writing, stream: broker.journal }).then((opened) => new BrokerJournal(opened)),
    SharedLog.open({ ...writing, stream: broker.transitions }).then(
      (opened) => new TransitionLog(life, opened, writer === KEEPER),
    ),
  ]);
  const cursors = new BrokerCursors({ life, bucket: broker.cursors, take });
  const fence = (): Promise<void> => journal.log.writer.mark();
  const [transitions, outbox] = await Promise.all([
    FileTransitions.open(log, nowMs),
    BrokerOutbox.open({ peers, stored: new StoredLetters(vault, epoch), cursors, memory, fence }),
  ]);
  log.onRewritten = peers.everywhere("rewritten", () => transitions.flush().then(() => transitions.forgetCached()));
  return {
    journal,
    transitions,
    snapshots: new BrokerSnapshots(vault, epoch),
    cursors,
    outbox,
    index: new BrokerIndex(vault, epoch),
    places: {
      journal: `The stream ${broker.journal.name}`,
      transitions: `The stream ${broker.transitions.name}`,
      snapshot: `The snapshot in the stream ${broker.vault.name}`,
    },
    async close(): Promise<void> {},
  };
}
