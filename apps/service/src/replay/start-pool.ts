import { stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { inlinePool, type Pool } from "../shards/pool.ts";

/** A thread takes about as long to start and warm up as this much takes to replay. */
const BYTES_PER_WORKER = 2 << 20;

/** As many threads as were asked for, or else as the files will repay: for small ones, none. */
export async function startPool(files: string[], workers: number | undefined): Promise<Pool> {
  const size = workers ?? Math.min(availableParallelism(), Math.floor((await bytesOf(files)) / BYTES_PER_WORKER));
  if (workers === undefined && size <= 1) return inlinePool(1);
  return (await import("../shards/thread-pool.ts")).threadPool(size);
}

/** A stream may be any length. A file that is not there counts for nothing here, and is reported when it is read. */
async function bytesOf(files: string[]): Promise<number> {
  const sizes = files.map(async (file) => {
    const found = file === "-" ? undefined : await stat(file).catch(() => null);
    return found === null ? 0 : found?.isFile() ? found.size : Infinity;
  });
  return (await Promise.all(sizes)).reduce((total, size) => total + size, 0);
}
