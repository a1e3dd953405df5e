import { scratch } from "@ebbline/engine/shard";

const LOW_BITS = 0x01010101;
const HIGH_BITS = LOW_BITS << 7;
const PADDING_BYTES = 8;

/** A view in which eight bytes can be read at any of the bytes, even the last. What lies past them means nothing. */
export function paddedWordsOf(bytes: Uint8Array): DataView {
  const length = bytes.length + PADDING_BYTES;
  if (bytes.byteOffset + length <= bytes.buffer.byteLength) return new DataView(bytes.buffer, bytes.byteOffset, length);
  const copy = scratch(Uint8Array, length);
  copy.set(bytes);
  return new DataView(copy.buffer, copy.byteOffset, length);
}

/** A word that holds this byte four times. */
export function everyByte(byte: number): number {
  return Math.imul(byte, LOW_BITS);
}

/** The next of two ASCII bytes, one of which is sure to come. Each is given as `everyByte` of it. */
export function findEither(words: DataView, start: number, a: number, b: number): number {
  for (let at = start | 0; ; at += 8) {
    const first = eitherIn(words.getInt32(at, true), a, b);
    if (first !== 0) return at + firstMarked(first);
    const second = eitherIn(words.getInt32(at + 4, true), a, b);
    if (second !== 0) return at + 4 + firstMarked(second);
  }
}

/** Taking one from a byte sets its top bit if it was zero. The borrow may set later ones too, but no earlier one. */
const eitherIn = (word: number, a: number, b: number): number =>
  (((word ^ a) - LOW_BITS) | ((word ^ b) - LOW_BITS)) & ~word & HIGH_BITS;

/** Which byte of a word is the first with its top bit set. */
const firstMarked = (marked: number): number => (31 - Math.clz32(marked & -marked)) >> 3;
