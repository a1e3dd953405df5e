import { access, constants, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { InputError } from "@ebbline/engine/shard";

/** Refuses, before any long work, an output that cannot be written or that would overwrite another file of the run. */
export async function checkOutputs(outputs: (string | undefined)[], inputs: (string | undefined)[]): Promise<void> {
  const wanted = outputs.filter((path) => path !== undefined);
  if (wanted.length === 0) return;
  const taken = new Set(await Promise.all(inputs.filter((path) => path !== undefined).map(identityOf)));
  for (const path of wanted) {
    const identity = await identityOf(path);
    if (taken.has(identity))
      throw new InputError("bad_usage", `${path} would be overwritten. Give the output another name.`);
    taken.add(identity);
    await access(dirname(path), constants.W_OK).catch(() => {
      throw new InputError(
        "bad_usage",
        `${path} cannot be written. Check that its folder exists, and may be written to.`,
      );
    });
  }
}

/** Each chunk is written before the next is asked for, so they may share their memory. */
export function writeLines(path: string, chunks: AsyncIterable<string | Uint8Array>): Promise<void> {
  return writeFile(path, chunks);
}

/** The same for every name of one file, links included. */
function identityOf(path: string): Promise<string> {
  return stat(path, { bigint: true }).then(
    (found) => (found.isFile() ? `${found.dev}:${found.ino}` : resolve(path)),
    () => resolve(path),
  );
}
