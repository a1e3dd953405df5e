import { availableParallelism, totalmem } from "node:os";
import { InputError, SLOT_COUNT } from "@ebbline/engine/shard";
import { Annals } from "../history/annals.ts";
import { takeOnModel } from "../history/model-change/model-at-start.ts";
import { Receipts } from "../ingest/receipts.ts";
import type { Logger, ServedModel, Service } from "../service.ts";
import type { Pool } from "../shards/pool.ts";
import { threadPool } from "../shards/thread-pool.ts";
import { openDataDirectory, type Settings } from "../storage/data-directory.ts";
import type { Disk } from "../storage/disk/disk.ts";
import { systemDisk } from "../storage/disk/system-disk.ts";
import { Clock, systemClock, type WallClock } from "./clock.ts";
import { Node } from "./node.ts";
import { loadCheckpoint } from "./recover.ts";
import { DEFAULT_TUNING, type Tuning } from "./tuning.ts";

/** Every worker sees every command and the main thread feeds them all, so past this more rarely help. */
const MOST_DEFAULT_WORKERS = 8;
export const SILENT: Logger = { info() {}, warn() {}, error() {} };

export interface NodeOptions {
  dataDirectory: string;
  /** Unset: the stored one. A new directory needs one, and any other is changed to it. */
  model?: ServedModel;
  /** Unset: the stored one, or 0 in a new directory. */
  seed?: number;
  workers?: number;
  /** Unset: three quarters of what the process may use. */
  maxMemoryBytes?: number;
  log?: Logger;
}

/** The world outside a node, which a simulation replaces. */
export interface Surroundings {
  disk: Disk;
  wall: WallClock;
  startPool(size: number): Pool | Promise<Pool>;
  tuning: Partial<Tuning>;
}

/** Starts the service on a data directory. Resolves once it has recovered and takes calls. */
export async function openNode(options: NodeOptions, surroundings: Partial<Surroundings> = {}): Promise<Service> {
  const { disk = systemDisk, wall = systemClock, startPool = threadPool } = surroundings;
  const { dataDirectory: path, log = SILENT, maxMemoryBytes = defaultMemoryBytes() } = options;
  const tuning = { ...DEFAULT_TUNING, ...surroundings.tuning };
  const clock = new Clock(wall);
  const receipts = new Receipts();

  // First, so that the threads start while the logs are checked.
  const pool = await startPool(Math.min(options.workers ?? defaultWorkers(), SLOT_COUNT));
  let close = (): Promise<unknown> => pool.close();
  try {
    const settle = (stored: Settings | undefined): Settings => settleSettings(stored, options, path);
    const storage = await openDataDirectory({ disk, path, log, settle, nowMs: clock.nowMs(), ...tuning });
    close = () => Promise.all([pool.close(), storage.close()]);
    const { settings } = storage;
    const annals = new Annals(settings.model);
    const checkpoint = await loadCheckpoint(storage, receipts, annals);
    const node = new Node({
      settings,
      storage,
      checkpoint,
      receipts,
      annals,
      pool,
      clock,
      log,
      maxMemoryBytes,
      tuning,
    });
    close = () => node.close();
    await node.start();
    if (options.model) await takeOnModel(node, options.model, wall, log);
    return node;
  } catch (error) {
    await close().catch(() => {});
    throw error;
  }
}

export function defaultWorkers(): number {
  return Math.min(availableParallelism(), MOST_DEFAULT_WORKERS);
}

export function defaultMemoryBytes(): number {
  return Math.floor(0.75 * Math.min(totalmem(), process.constrainedMemory() || Infinity));
}

/** `place` names where the settings are kept, and `elsewhere` says how to get another such place. */
export function settleSettings(
  stored: Settings | undefined,
  { model, seed }: Pick<NodeOptions, "model" | "seed">,
  place: string,
  elsewhere = "a new --data directory",
): Settings {
  if (!stored) {
    if (model) return { model, seed: seed ?? 0 };
    throw new InputError("no_model", `${place} holds no model yet. Give one with --model FILE or a preset's name.`);
  }
  if (seed !== undefined && seed !== stored.seed) {
    const message = `${place} was made with seed ${stored.seed}, not ${seed}. Leave out --seed, or use ${elsewhere}.`;
    throw new InputError("seed_changed", message);
  }
  return stored;
}
