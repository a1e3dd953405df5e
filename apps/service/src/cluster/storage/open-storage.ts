import { FileTransitions } from "../../storage/file-transitions.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Broker } from "../broker/broker.ts";
import type { Lifetime } from "../lifetime.ts";
import { SharedLog } from "../log/shared-log.ts";
import { BrokerCursors, type CursorContext } from "./broker-cursors.ts";
import { BrokerJournal } from "./broker-journal.ts";
import { BrokerSnapshots } from "./broker-snapshots.ts";
import { MemoryIndex } from "./memory-index.ts";
import { TransitionLog } from "./transition-log.ts";
import type { Vault } from "./vault.ts";

export interface StorageOptions {
  life: Lifetime;
  broker: Broker;
  vault: Vault;
  epoch: string;
  /** This machine's place in the term. The first stores the transitions. */
  writer: number;
  nowMs: number;
  takeCursor: CursorContext["take"];
}

export interface BrokerStorage extends Storage {
  journal: BrokerJournal;
}

/** The cluster's storage, for one term. Opening it fences every earlier term, and it closes when `life` ends. */
export async function openStorage(options: StorageOptions): Promise<BrokerStorage> {
  const { life, broker, vault, epoch, writer, nowMs, takeCursor: take } = options;
  const writing = { life, epoch, writer, pieceBytes: broker.pieceBytes };
  const [journal, transitions] = await Promise.all([
    SharedLog.open({ ...writing, stream: broker.journal }).then((log) => new BrokerJournal(log)),
    SharedLog.open({ ...writing, stream: broker.transitions }).then(
      (log) => new TransitionLog(life, log, writer === 0),
    ),
  ]);
  return {
    journal,
    transitions: await FileTransitions.open(transitions, nowMs),
    snapshots: new BrokerSnapshots(vault, epoch),
    cursors: new BrokerCursors({ life, bucket: broker.cursors, take }),
    index: new MemoryIndex(),
    places: {
      journal: `The stream ${broker.journal.name}`,
      transitions: `The stream ${broker.transitions.name}`,
      snapshot: `The snapshot in the stream ${broker.vault.name}`,
    },
    async close(): Promise<void> {},
  };
}
