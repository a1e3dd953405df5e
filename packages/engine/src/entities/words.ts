// An id is a dozen bytes or so: too few for a native call, and three times quicker to go through by words than by bytes.
// The last word ends where the id does, and may overlap the one before.

export function wordsOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

/** Whether `a` has the same bytes from `start` to `end` as `b` has `shift` further on. */
export function sameWords(a: DataView, start: number, end: number, b: DataView, shift: number): boolean {
  const last = end - 4;
  if (last < start) return sameBytes(a, start, end, b, shift);
  for (let at = start; at < last; at += 4) if (a.getInt32(at, true) !== b.getInt32(at + shift, true)) return false;
  return a.getInt32(last, true) === b.getInt32(last + shift, true);
}

/** Copies the bytes from `start` to `end` to `shift` further on in `to`. */
export function copyWords(from: DataView, start: number, end: number, to: DataView, shift: number): void {
  const last = end - 4;
  if (last < start) {
    for (let at = start; at < end; at++) to.setUint8(at + shift, from.getUint8(at));
    return;
  }
  for (let at = start; at < last; at += 4) to.setInt32(at + shift, from.getInt32(at, true), true);
  to.setInt32(last + shift, from.getInt32(last, true), true);
}

function sameBytes(a: DataView, start: number, end: number, b: DataView, shift: number): boolean {
  for (let at = start; at < end; at++) if (a.getUint8(at) !== b.getUint8(at + shift)) return false;
  return true;
}
