import { join } from "node:path";
import { InputError } from "@ebbline/engine/shard";
import type { Logger, ServedModel } from "../service.ts";
import { DamagedDataError } from "./damage.ts";
import { readCheckedJson, writeCheckedJson } from "./disk/checked-json.ts";
import type { Disk } from "./disk/disk.ts";
import { DRAFT_SUFFIX } from "./disk/whole.ts";
import { FileCursors } from "./file-cursors.ts";
import { FileIndex } from "./file-index.ts";
import { FileJournal } from "./file-journal.ts";
import { FileOutbox } from "./file-outbox.ts";
import { FileSnapshots } from "./file-snapshots.ts";
import { FileTransitions } from "./file-transitions.ts";
import { SegmentedLog } from "./log/segmented-log.ts";
import type { Storage } from "./storage.ts";

const FORMAT = 1;
const NAMES = {
  lock: "lock",
  settings: "ebbline.json",
  snapshot: "snapshot",
  cursors: "cursors.json",
  outbox: "outbox.json",
  journal: "journal",
  transitions: "transitions",
  index: "index",
};

/** What the stored data means nothing without. */
export interface Settings {
  /** The one that the journal began with. Its later changes are records in it. */
  model: ServedModel;
  seed: number;
}

export interface DirectoryOptions {
  disk: Disk;
  path: string;
  segmentBytes: number;
  checkBytes?: number;
  nowMs: number;
  log: Logger;
  /** Given what is stored, or undefined in a new directory, returns the settings to run with or throws. */
  settle(stored: Settings | undefined): Settings;
}

export interface DataDirectory extends Storage {
  settings: Settings;
  journal: FileJournal;
  transitions: FileTransitions;
  outbox: FileOutbox;
  cursors: FileCursors;
}

/** Locks a data directory, making it if need be, and checks its logs. */
export async function openDataDirectory(options: DirectoryOptions): Promise<DataDirectory> {
  const { disk, path, log } = options;
  const releases = [await lock(disk, path)];
  const close = async (): Promise<void> => {
    for (const release of releases.splice(0).reverse()) await release();
  };
  const openLog = async (name: string): Promise<SegmentedLog> => {
    const opened = await SegmentedLog.open(disk, join(path, name), options.segmentBytes, options.checkBytes);
    releases.push(() => opened.close());
    if (opened.tail.tornBytes > 0) log.warn(opened.tail, "Dropped a write that was cut short and never acknowledged.");
    return opened;
  };

  try {
    const stored = await readSettings(disk, path);
    const settings = options.settle(stored);
    for (const name of Object.values(NAMES)) await disk.remove(join(path, name + DRAFT_SUFFIX));
    const journal = new FileJournal(await openLog(NAMES.journal), log);
    // Written last, so that a directory that has settings has a journal too.
    if (!stored) await writeSettings(disk, path, settings, journal);
    // A killed process may have renamed a snapshot into place without making that durable.
    await disk.syncDirectory(path);
    const transitions = await FileTransitions.open(await openLog(NAMES.transitions), options.nowMs);
    const cursors = await FileCursors.open(disk, join(path, NAMES.cursors));
    const outbox = await FileOutbox.open(disk, join(path, NAMES.outbox), cursors.places);
    releases.push(() => outbox.close());
    releases.push(() => journal.settle());
    releases.push(() => transitions.settle());
    releases.push(() => cursors.close());
    const snapshots = new FileSnapshots(disk, join(path, NAMES.snapshot));
    const places = { journal: join(path, NAMES.journal), transitions: join(path, NAMES.transitions) };
    return {
      settings,
      journal,
      transitions,
      cursors,
      outbox,
      snapshots,
      index: new FileIndex(disk, join(path, NAMES.index)),
      checkMore: () => journal.log.checkMore().then(() => transitions.log.checkMore()),
      close,
      places: { ...places, snapshot: snapshots.path },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function lock(disk: Disk, path: string): Promise<() => Promise<void>> {
  const release = await disk
    .makeDirectory(path)
    .then(() => disk.lock(join(path, NAMES.lock)))
    .catch((error: NodeJS.ErrnoException) => {
      if (!["EACCES", "EPERM", "EROFS", "ENOTDIR", "EEXIST"].includes(error.code ?? "")) throw error;
      const message = `${path} cannot be used as a data directory (${error.code}). Give --data a directory that you can write to.`;
      throw new InputError("bad_data_directory", message, { path });
    });
  if (release) return release;
  const message = `${path} is in use by another Ebbline process. Stop that one, or give --data another directory.`;
  throw new InputError("data_in_use", message, { path });
}

async function readSettings(disk: Disk, path: string): Promise<Settings | undefined> {
  const file = join(path, NAMES.settings);
  const stored = await readCheckedJson<Settings & { format: number }>(disk, file);
  if (!stored) return undefined;
  if (stored.format !== FORMAT) {
    const message = `${file} is of format ${stored.format}, and this version of Ebbline reads format ${FORMAT}. Run the version that wrote it.`;
    throw new InputError("unknown_format", message, { path: file });
  }
  const journal = join(path, NAMES.journal);
  if (!(await disk.stamp(journal)) || (await disk.list(journal)).length === 0) {
    throw new DamagedDataError(journal, "is missing or empty");
  }
  return { model: stored.model, seed: stored.seed };
}

async function writeSettings(disk: Disk, path: string, settings: Settings, journal: FileJournal): Promise<void> {
  const file = join(path, NAMES.settings);
  if (journal.lastSequence > 0)
    throw new DamagedDataError(file, "is missing, and the journal cannot be read without it");
  await writeCheckedJson(disk, file, { format: FORMAT, ...settings });
}
