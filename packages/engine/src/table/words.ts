/** The same memory, to be read four bytes at a time. A read costs about the same whatever its width. */
export function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Below this, making a view costs more than reading by words saves. */
export const MANY_CELLS = 32;
