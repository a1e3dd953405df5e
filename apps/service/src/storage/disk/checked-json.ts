import { crc32 } from "node:zlib";
import { DamagedDataError } from "../damage.ts";
import type { Disk } from "./disk.ts";
import { Replacement, readWhole } from "./whole.ts";

/** Replaces a small JSON file atomically. It gains a `checksum`, which covers all its other fields. */
export async function writeCheckedJson(disk: Disk, path: string, fields: object): Promise<void> {
  const text = JSON.stringify({ ...fields, checksum: crc32(JSON.stringify(fields)) });
  const replacement = await Replacement.begin(disk, path);
  try {
    await replacement.append([Buffer.from(`${text}\n`)]);
    await replacement.commit();
  } catch (error) {
    await replacement.discard();
    throw error;
  }
}

/** Undefined if there is no such file. */
export async function readCheckedJson<Fields>(disk: Disk, path: string, remedy?: string): Promise<Fields | undefined> {
  const stamp = await disk.stamp(path);
  if (!stamp) return undefined;
  const file = await disk.open(path, "read");
  const bytes = await readWhole(file, 0, stamp.size).finally(() => file.close());
  try {
    const { checksum, ...fields } = JSON.parse(new TextDecoder().decode(bytes));
    if (checksum === crc32(JSON.stringify(fields))) return fields;
  } catch {
    throw new DamagedDataError(path, "is not the JSON that was written", remedy);
  }
  throw new DamagedDataError(path, "fails its checksum", remedy);
}
