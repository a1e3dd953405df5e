import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";

/** The most that the main thread passes over before it lets reads through: a millisecond or two. */
const STEP_BYTES = 2 << 20;
const LEAST_MOVED_BYTES = 8 << 10;
const MOST_COPIED_BYTES = 4 << 20;

export function isLarge(bytes: Uint8Array): boolean {
  return bytes.length > STEP_BYTES;
}

export async function checksumOf(bytes: Uint8Array, seed = 0): Promise<number> {
  let checksum = seed;
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    if (at > 0) await setImmediate();
    checksum = crc32(bytes.subarray(at, at + STEP_BYTES), checksum);
  }
  return checksum;
}

/** The buffers worth moving to another thread. Moving one has a fixed cost, above that of copying a small one. */
export function movable(views: (ArrayBufferView | null | undefined)[], leastBytes = LEAST_MOVED_BYTES): ArrayBuffer[] {
  return views.flatMap((view) => (view && view.byteLength > leastBytes ? [view.buffer as ArrayBuffer] : []));
}

/**
 * The buffers that a shard's thread moves: only those whose copy would hold up reads. Once a thread has given away any
 * buffer, V8 drops its optimised code, and from then on checks at each use of a typed array that it still has one.
 */
export function tooLargeToCopy(views: (ArrayBufferView | null | undefined)[]): ArrayBuffer[] {
  return movable(views, MOST_COPIED_BYTES);
}

export async function copyInto(target: Uint8Array, bytes: Uint8Array, offset = 0): Promise<void> {
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    if (at > 0) await setImmediate();
    target.set(bytes.subarray(at, at + STEP_BYTES), offset + at);
  }
}

export async function copyOf(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const copy = new Uint8Array(bytes.length);
  await copyInto(copy, bytes);
  return copy;
}

export type Allocate = (length: number) => Uint8Array;

/** Gives out the same memory each time, so each use must end before the next begins. */
export function reusedMemory(Memory: new (length: number) => ArrayBufferLike): Allocate {
  let memory = new Memory(0);
  return (length) => {
    if (memory.byteLength < length) memory = new Memory(2 * length);
    return new Uint8Array(memory, 0, length);
  };
}
