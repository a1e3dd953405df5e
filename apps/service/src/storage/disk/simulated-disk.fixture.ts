import { basename, dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Disk, DiskFile } from "./disk.ts";

/** Smaller than any real one, so that small records straddle them. */
const SECTOR_BYTES = 64;

const systemError = (code: string) => Object.assign(new Error(`${code} (simulated)`), { code });

function resized(bytes: Uint8Array, size: number) {
  const copy = new Uint8Array(size);
  copy.set(bytes.subarray(0, size));
  return copy;
}

/** A file as the kernel's cache has it, and as the platter has it. */
class Inode {
  cached = new Uint8Array(0);
  durable = new Uint8Array(0);
  dirty = new Set<number>();
  modifiedMs = 0;

  touch(from: number, to: number) {
    for (let sector = Math.floor(from / SECTOR_BYTES); sector * SECTOR_BYTES < to; sector++) this.dirty.add(sector);
    this.modifiedMs++;
  }

  writeBack(size: number, isWritten: () => boolean) {
    this.durable = resized(this.durable, size);
    for (const sector of this.dirty) {
      const from = sector * SECTOR_BYTES;
      if (from < size && isWritten())
        this.durable.set(this.cached.subarray(from, Math.min(from + SECTOR_BYTES, size)), from);
    }
    this.dirty.clear();
  }
}

/**
 * A disk that does the worst that a real one may. A power cut keeps any subset of the sectors and names that were not
 * synced. Writes come up short, space runs out, and a failed sync forgets its pages, as Linux's does.
 */
export class SimulatedDisk {
  capacityBytes = Infinity;
  shortWriteChance = 0;
  failedSyncChance = 0;
  /** The process dies just before this many more operations. */
  operationsLeft = Infinity;
  /** Operations wait for this, like those of a disk that hangs. */
  stall?: Promise<unknown>;
  readonly counts = { operations: 0, bytesRead: 0, bytesWritten: 0, syncs: 0, shortWrites: 0, failures: 0 };
  readonly #random: () => number;
  readonly #directories = new Set<string>();
  #files = new Map<string, Inode>();
  #durableFiles = new Map<string, Inode>();
  #process = { isAlive: true, locks: new Set<string>() };

  constructor(random: () => number) {
    this.#random = random;
  }

  get usedBytes() {
    return [...this.#files.values()].reduce((total, { cached }) => total + cached.length, 0);
  }

  get isProcessAlive() {
    return this.#process.isAlive;
  }

  files() {
    return [...this.#files].map(([path, { cached }]) => [path, cached] as const);
  }

  /** Like SIGKILL: the kernel keeps its cache. */
  killProcess() {
    this.#process.isAlive = false;
    this.operationsLeft = Infinity;
  }

  cutPower() {
    this.killProcess();
    const flip = () => this.#random() < 0.5;
    for (const path of new Set([...this.#files.keys(), ...this.#durableFiles.keys()])) if (flip()) this.#keepName(path);
    for (const inode of new Set(this.#durableFiles.values())) {
      const [before, after] = [inode.durable.length, inode.cached.length];
      inode.writeBack(flip() ? after : Math.round(before + this.#random() * (after - before)), flip);
      inode.cached = inode.durable.slice();
    }
    this.#files = new Map(this.#durableFiles);
  }

  /** A sound disk that holds what this one's cache does. */
  copy() {
    const copy = new SimulatedDisk(this.#random);
    for (const path of this.#directories) copy.#directories.add(path);
    for (const [path, { cached }] of this.#files)
      copy.#files.set(path, Object.assign(new Inode(), { cached: cached.slice() }));
    return copy;
  }

  /** The disk as a new process sees it. Once that process has died, everything that it tries fails. */
  mount(): Disk {
    const process = { isAlive: true, locks: new Set<string>() };
    this.#process = process;
    const operation =
      <Args extends unknown[], Result>(run: (...args: Args) => Result) =>
      async (...args: Args): Promise<Result> => {
        await setImmediate();
        await this.stall;
        if (process.isAlive && this.operationsLeft-- <= 0) this.killProcess();
        if (!process.isAlive) throw systemError("EDEAD");
        this.counts.operations++;
        return run(...args);
      };
    const fileOf = (inode: Inode): DiskFile => ({
      read: operation((into, position) => this.#read(inode, into, position)),
      write: operation((parts, position) => this.#write(inode, Buffer.concat(parts), position)),
      size: operation(() => inode.cached.length),
      truncate: operation((size) => this.#truncate(inode, size)),
      sync: operation(() => this.#sync(inode)),
      close: async () => {},
    });
    return {
      open: operation((path, mode) => {
        if (mode === "create") this.#files.set(path, new Inode());
        return fileOf(this.#inode(path));
      }),
      stamp: operation((path) => {
        const inode = this.#directories.has(path) ? new Inode() : this.#files.get(path);
        return inode && { size: inode.cached.length, modifiedMs: inode.modifiedMs };
      }),
      list: operation((directory) =>
        [...this.#files.keys()].filter((path) => dirname(path) === directory).map((path) => basename(path)),
      ),
      makeDirectory: operation((path) => void this.#directories.add(path)),
      rename: operation((from, to) => void this.#files.set(to, this.#inode(from)).delete(from)),
      remove: operation((path) => void this.#files.delete(path)),
      syncDirectory: operation((directory) => {
        this.#maybeFailSync();
        for (const path of [...this.#files.keys(), ...this.#durableFiles.keys()])
          if (dirname(path) === directory) this.#keepName(path);
      }),
      lock: operation((path) => {
        if (process.locks.has(path)) return undefined;
        process.locks.add(path);
        return async () => void process.locks.delete(path);
      }),
    };
  }

  #inode(path: string) {
    const inode = this.#files.get(path);
    if (!inode) throw systemError("ENOENT");
    return inode;
  }

  #keepName(path: string) {
    const inode = this.#files.get(path);
    if (inode) this.#durableFiles.set(path, inode);
    else this.#durableFiles.delete(path);
  }

  #read(inode: Inode, into: Uint8Array, position: number) {
    const bytes = inode.cached.subarray(position, position + into.length);
    into.set(bytes);
    this.counts.bytesRead += bytes.length;
    return bytes.length;
  }

  #write(inode: Inode, bytes: Uint8Array, position: number) {
    const room = Math.max(0, this.capacityBytes - this.usedBytes) + inode.cached.length - position;
    if (room <= 0) throw this.#failure("ENOSPC");
    const wanted = this.#random() < this.shortWriteChance ? Math.ceil(this.#random() * bytes.length) : bytes.length;
    const length = Math.min(wanted, room);
    if (position + length > inode.cached.length) inode.cached = resized(inode.cached, position + length);
    inode.cached.set(bytes.subarray(0, length), position);
    inode.touch(position, position + length);
    this.counts.bytesWritten += length;
    if (length < bytes.length) this.counts.shortWrites++;
    return length;
  }

  #truncate(inode: Inode, size: number) {
    inode.cached = resized(inode.cached, size);
    inode.modifiedMs++;
  }

  #sync(inode: Inode) {
    this.counts.syncs++;
    this.#maybeFailSync(() => inode.writeBack(inode.durable.length, () => false));
    inode.writeBack(inode.cached.length, () => true);
  }

  #maybeFailSync(forget?: () => void) {
    if (this.#random() >= this.failedSyncChance) return;
    forget?.();
    throw this.#failure("EIO");
  }

  #failure(code: string) {
    this.counts.failures++;
    return systemError(code);
  }
}
