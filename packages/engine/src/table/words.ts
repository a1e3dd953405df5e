// How the loops over a column are written, here and in the readers and mappers, and why:
//
// - A loop is a function to itself, takes only arrays and numbers, and returns at a row that needs more. V8 compiles it
//   during its first call. Code after it has not run by then, and would drop the compiled loop on every later call.
// - Each pass through a loop checks every array that it touches again, so it reads several bytes at once.
// - `| 0` on an argument unboxes it once, ahead of the loop. On a `Uint32Array`'s value it spares a check of the sign.
// - A small helper is a `const`, which is inlined as it is. A `function` could be reassigned, and is checked at each use.

/** The same memory, to be read four bytes at a time. A read costs about the same whatever its width. */
export function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Below this, making a view costs more than reading by words saves. */
export const MANY_CELLS = 32;

// These go by several bytes at a time. The last of them end where the cell does, and may overlap those before.

export function areSameBytes(one: DataView, a: number, other: DataView, b: number, length: number): boolean {
  const last = length - 4;
  if (last < 0) {
    for (let at = 0; at < length; at++) if (one.getUint8(a + at) !== other.getUint8(b + at)) return false;
    return true;
  }
  let at = 0;
  for (; at + 4 < last; at += 8) {
    if (one.getInt32(a + at, true) !== other.getInt32(b + at, true)) return false;
    if (one.getInt32(a + at + 4, true) !== other.getInt32(b + at + 4, true)) return false;
  }
  if (at < last && one.getInt32(a + at, true) !== other.getInt32(b + at, true)) return false;
  return one.getInt32(a + last, true) === other.getInt32(b + last, true);
}

/** Copies any bytes. Text goes quicker by `copyUtf8`. */
export function copyWords(source: DataView, start: number, end: number, target: DataView, offset: number): void {
  const shift = offset - start;
  const last = end - 4;
  if (last < start) {
    for (let at = start; at < end; at++) target.setUint8(at + shift, source.getUint8(at));
    return;
  }
  for (let at = start; at < last; at += 4) target.setInt32(at + shift, source.getInt32(at, true), true);
  target.setInt32(last + shift, source.getInt32(last, true), true);
}

/** Eight bytes go as a double, which keeps its bits unless it is NaN, and no eight bytes of valid UTF-8 are that. */
export function copyUtf8(source: DataView, start: number, end: number, target: DataView, offset: number): void {
  const shift = offset - start;
  if (end - start >= 8) {
    target.setFloat64(offset, source.getFloat64(start, true), true);
    target.setFloat64(end - 8 + shift, source.getFloat64(end - 8, true), true);
    for (let at = start + 8; at < end - 8; at += 8) target.setFloat64(at + shift, source.getFloat64(at, true), true);
  } else copyWords(source, start, end, target, offset);
}

/** Marks with its top bit the first of four bytes that is no digit, and perhaps later ones. */
export function nonDigitsIn(word: number): number {
  const digits = word ^ 0x30303030;
  // Adding 0x76 sets the top bit of a byte over 9.
  return (digits | (digits + 0x76767676)) & 0x80808080;
}
