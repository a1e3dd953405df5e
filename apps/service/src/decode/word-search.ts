import { nonDigitsIn, scratch, wordsOf } from "@ebbline/engine/shard";

const LOW_BITS = 0x01010101;
const HIGH_BITS = LOW_BITS << 7;
export const QUOTES = 0x22222222;
const BACKSLASHES = 0x5c5c5c5c;
const SPACES = 0x20202020;
const PADDING_BYTES = 8;

/** A view in which eight bytes can be read at any of the bytes, even the last. What lies past them means nothing. */
export function paddedWordsOf(bytes: Uint8Array): DataView {
  const length = bytes.length + PADDING_BYTES;
  if (bytes.byteOffset + length <= bytes.buffer.byteLength) return new DataView(bytes.buffer, bytes.byteOffset, length);
  return terminatedWordsOf(bytes);
}

/** `paddedWordsOf` a copy, in which zeros follow the bytes. */
export function terminatedWordsOf(bytes: Uint8Array): DataView {
  const copy = scratch(Uint8Array, bytes.length + PADDING_BYTES);
  copy.set(bytes);
  return wordsOf(copy);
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

/** The next quote, backslash or control character, which is where plain text in JSON ends. */
export function endOfPlainText(words: DataView, start: number): number {
  for (let at = start | 0; ; at += 8) {
    const first = notPlainIn(words.getInt32(at, true));
    if (first !== 0) return at + firstMarked(first);
    const second = notPlainIn(words.getInt32(at + 4, true));
    if (second !== 0) return at + 4 + firstMarked(second);
  }
}

export function endOfDigits(words: DataView, start: number): number {
  for (let at = start | 0; ; at += 4) {
    const others = nonDigitsIn(words.getInt32(at, true));
    if (others !== 0) return at + firstMarked(others);
  }
}

const notPlainIn = (word: number): number =>
  eitherIn(word, QUOTES, BACKSLASHES) | ((word - SPACES) & ~word & HIGH_BITS);

/** Taking one from a byte sets its top bit if it was zero. The borrow may set later ones too, but no earlier one. */
const eitherIn = (word: number, a: number, b: number): number =>
  (((word ^ a) - LOW_BITS) | ((word ^ b) - LOW_BITS)) & ~word & HIGH_BITS;

/** Which byte of a word is the first with its top bit set. */
const firstMarked = (marked: number): number => (31 - Math.clz32(marked & -marked)) >> 3;
