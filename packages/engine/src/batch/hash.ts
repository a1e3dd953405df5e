export const SLOT_COUNT = 256;

/** The slots `from` up to, but not including, `to`. */
export interface SlotRange {
  from: number;
  to: number;
}

/** 32-bit FNV-1a with MurmurHash3's final mix. Stored data depends on it, so it never changes. */
export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** The top byte picks the slot, which leaves the low bits for the slot's own hash table. */
export function slotOfHash(hash: number): number {
  return hash >>> 24;
}

const encoder = new TextEncoder();
const scratch = new Uint8Array(1024);

/** An id's UTF-8, good until the next call. A fresh buffer would cost more than the look-up that it is for. */
export function borrowedUtf8(id: string): Uint8Array {
  const { read, written } = encoder.encodeInto(id, scratch);
  return read === id.length ? scratch.subarray(0, written) : encoder.encode(id);
}

export function hashOfEntity(entity: string): number {
  const bytes = borrowedUtf8(entity);
  return hashBytes(bytes, 0, bytes.length);
}

export function slotOfEntity(entity: string): number {
  return slotOfHash(hashOfEntity(entity));
}

/** The share of the slots that one of `count` owners takes. */
export function slotRange(owner: number, count: number): SlotRange {
  return { from: Math.floor((owner * SLOT_COUNT) / count), to: Math.floor(((owner + 1) * SLOT_COUNT) / count) };
}
