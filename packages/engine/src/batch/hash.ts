export const SLOT_COUNT = 256;

/** The slots `from` up to, but not including, `to`. */
export interface SlotRange {
  from: number;
  to: number;
}

const FNV_BASIS = 0x811c9dc5 | 0;

const withByte = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);

const withWord = (hash: number, word: number): number =>
  withByte(withByte(withByte(withByte(hash, word & 0xff), (word >> 8) & 0xff), (word >> 16) & 0xff), word >>> 24);

const mixed = (hash: number): number => {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
};

/** 32-bit FNV-1a with MurmurHash3's final mix. Stored data depends on it, so it never changes. */
export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let hash = FNV_BASIS;
  for (let at = start; at < end; at++) hash = withByte(hash, bytes[at]);
  return mixed(hash);
}

/** `hashBytes` of each cell, with one read for four bytes. Returns the length of the longest. */
export function hashCells(words: DataView, starts: Uint32Array, ends: Uint32Array, hashes: Int32Array): number {
  let longest = 0;
  for (let cell = 0; cell < hashes.length; cell++) {
    const end = ends[cell] | 0;
    let at = starts[cell] | 0;
    if (end - at > longest) longest = end - at;
    let hash = FNV_BASIS;
    for (; end - at >= 8; at += 8) {
      hash = withWord(withWord(hash, words.getInt32(at, true)), words.getInt32(at + 4, true));
    }
    if (end - at >= 4) {
      hash = withWord(hash, words.getInt32(at, true));
      at += 4;
    }
    if (at < end) hash = withByte(hash, words.getUint8(at));
    if (at + 1 < end) hash = withByte(hash, words.getUint8(at + 1));
    if (at + 2 < end) hash = withByte(hash, words.getUint8(at + 2));
    hashes[cell] = mixed(hash);
  }
  return longest;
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
