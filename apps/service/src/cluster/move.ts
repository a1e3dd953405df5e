import { access } from "node:fs/promises";
import { InputError } from "@ebbline/engine/shard";
import { Annals } from "../history/annals.ts";
import { Receipts } from "../ingest/receipts.ts";
import { SILENT } from "../lifecycle/open-node.ts";
import { loadCheckpoint } from "../lifecycle/recover.ts";
import { DEFAULT_TUNING } from "../lifecycle/tuning.ts";
import { type DataDirectory, openDataDirectory, type Settings } from "../storage/data-directory.ts";
import { systemDisk } from "../storage/disk/system-disk.ts";
import type { SegmentedLog } from "../storage/log/segmented-log.ts";
import type { BrokerAddress } from "./broker/address.ts";
import { Broker } from "./broker/broker.ts";
import { persist } from "./broker/faults.ts";
import { Lifetime } from "./lifetime.ts";
import { type LogOptions, SharedLog } from "./log/shared-log.ts";
import { epochAt } from "./membership/roster.ts";
import { cursorKey } from "./storage/broker-cursors.ts";
import { StoredLetters } from "./storage/broker-outbox.ts";
import { BrokerSnapshots } from "./storage/broker-snapshots.ts";
import { readSettings, writeSettings } from "./storage/settings.ts";
import { Vault } from "./storage/vault.ts";

/** Before any term's. */
const EPOCH = epochAt(0, "move");
const MOST_STALL_MS = 30_000;

export interface Moved {
  commands: number;
  transitions: number;
}

/**
 * Copies a data directory into a cluster that has never run. Every sequence stays as it was, so cursors, idempotency
 * keys and imports carry on. The settings go last: until then no node starts, and the move can be run again.
 */
export async function moveIntoCluster(path: string, address: BrokerAddress, name: string): Promise<Moved> {
  const noData = (): never => {
    throw new InputError("bad_data_directory", `${path} holds no Ebbline data. Give --data the directory to copy.`);
  };
  await access(path).catch(noData);
  const settle = (stored?: Settings): Settings => stored ?? noData();
  const source = await openDataDirectory({
    ...DEFAULT_TUNING,
    disk: systemDisk,
    path,
    log: SILENT,
    nowMs: Date.now(),
    settle,
  });
  const life = new Lifetime();
  let broker: Broker | undefined;
  try {
    // For its checks.
    await loadCheckpoint(source, new Receipts(), new Annals(source.settings.model));
    broker = await Broker.open(address, name);
    life.run(watch(life, broker));
    return await life.race(copy(life, source, broker));
  } finally {
    life.end(new Error("The move is over."));
    await Promise.all([broker?.close(), source.close()]);
  }
}

async function copy(life: Lifetime, source: DataDirectory, broker: Broker): Promise<Moved> {
  const vault = new Vault(life, broker);
  if (await readSettings(vault, broker.name)) {
    const message = `The cluster "${broker.name}" has data of its own. Move into one that has never run, with another --cluster-name.`;
    throw new InputError("cluster_in_use", message);
  }
  // What an earlier move left. Overwritten, since a broker that is killed may forget that it removed a message.
  for (const stream of [broker.journal, broker.transitions, broker.vault])
    await stream.dropBefore(life, (await stream.state(life)).last_seq + 1, true);

  const writing = { life, vault, pieceBytes: broker.pieceBytes, epoch: EPOCH, writer: 0 };
  const commands = await copyLog(source.journal.log, { ...writing, stream: broker.journal });
  const transitions = await copyLog(source.transitions.log, { ...writing, stream: broker.transitions });
  const snapshot = await source.snapshots.latest();
  if (snapshot) {
    const draft = await new BrokerSnapshots(vault, EPOCH).draft();
    try {
      for (const name of snapshot.names) await draft.put([name, await snapshot.get(name)]);
    } finally {
      await snapshot.close();
    }
    await draft.commit();
  }
  for (const [name, place] of source.cursors.places)
    await persist(life, () => broker.cursors.put(cursorKey(name), place));
  await new StoredLetters(vault, EPOCH).write(source.outbox.letters);
  await writeSettings(vault, source.settings);
  return { commands, transitions };
}

/** Resolves with the number of sequences that it spans. */
async function copyLog(source: SegmentedLog, options: LogOptions): Promise<number> {
  const after = source.first - 1;
  const target = await SharedLog.open({ ...options, after });
  for await (const records of source.read(source.first)) await target.appendNumbered(records);
  return target.last - after;
}

/** A node waits for the broker for as long as it takes. Someone is waiting for this. */
async function watch(life: Lifetime, { journal, transitions, vault }: Broker): Promise<void> {
  const stored = (): number => journal.highest + transitions.highest + vault.highest;
  for (let before = -1; stored() > before; await life.sleep(MOST_STALL_MS)) before = stored();
  throw new Error("The broker has stored nothing for 30 seconds. Check that it is up and has room, and move again.");
}
