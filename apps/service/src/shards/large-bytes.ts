import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";

/** The most that the main thread passes over before it lets reads through: a millisecond or two. */
const STEP_BYTES = 2 << 20;
const LEAST_MOVED_BYTES = 8 << 10;

export async function checksumOf(bytes: Uint8Array, seed = 0): Promise<number> {
  let checksum = seed;
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    if (at > 0) await setImmediate();
    checksum = crc32(bytes.subarray(at, at + STEP_BYTES), checksum);
  }
  return checksum;
}

/** The buffers worth moving to another thread. Moving one has a fixed cost, above that of copying a small one. */
export function movable(views: (Uint8Array | undefined)[]): ArrayBuffer[] {
  return views.flatMap((view) => (view && view.length > LEAST_MOVED_BYTES ? [view.buffer as ArrayBuffer] : []));
}

export async function copyInto(target: Uint8Array, bytes: Uint8Array, offset = 0): Promise<void> {
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    if (at > 0) await setImmediate();
    target.set(bytes.subarray(at, at + STEP_BYTES), offset + at);
  }
}
