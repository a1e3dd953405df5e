import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";

/** The most that the main thread passes over before it lets reads through: a millisecond or two. */
const STEP_BYTES = 2 << 20;

export async function checksumOf(bytes: Uint8Array, seed = 0): Promise<number> {
  let checksum = seed;
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    if (at > 0) await setImmediate();
    checksum = crc32(bytes.subarray(at, at + STEP_BYTES), checksum);
  }
  return checksum;
}

export async function copyInto(target: Uint8Array, bytes: Uint8Array, offset = 0): Promise<void> {
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    if (at > 0) await setImmediate();
    target.set(bytes.subarray(at, at + STEP_BYTES), offset + at);
  }
}
