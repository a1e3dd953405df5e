import { stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { inlinePool, type Pool } from "../shards/pool.ts";
import { threadPool } from "../shards/thread-pool.ts";
import { compileInPlaceIfCrowded } from "../shards/v8-flags.ts";

/** A thread takes about as long to start and warm up as this much takes to replay. */
const BYTES_PER_WORKER = 2 << 20;

/** As many threads as were asked for, or else as the files will repay: for small ones, none. */
export async function startPool(files: string[], workers: number | undefined): Promise<Pool> {
  const repaid = Math.floor((await bytesOf(files)) / BYTES_PER_WORKER);
  const size = workers ?? Math.min(availableParallelism(), repaid);
  if (workers === undefined && size <= 1) return inlinePool(1);
  if (size <= repaid) compileInPlaceIfCrowded(size);
  return threadPool(size);
}

/** A stream may be any length. A file that is not there counts for nothing here, and is reported when it is read. */
async function bytesOf(files: string[]): Promise<number> {
  const sizes = files.map(async (file) => {
    const found = file === "-" ? undefined : await stat(file).catch(() => null);
    return found === null ? 0 : found?.isFile() ? found.size : Infinity;
  });
  return (await Promise.all(sizes)).reduce((total, size) => total + size, 0);
}
