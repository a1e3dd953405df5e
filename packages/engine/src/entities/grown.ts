/** A modest step, since every slot carries the slack and a slot is small enough to copy often. */
const GROWTH = 1.25;

/** The array itself if it has room for `length` items, or else a longer copy. */
export function grown<Array extends Uint8Array | Uint16Array | Int32Array | Uint32Array | Float64Array>(
  array: Array,
  length: number,
  growth: number = GROWTH,
): Array {
  if (length <= array.length) return array;
  const Type = array.constructor as new (length: number) => Array;
  const longer = new Type(Math.max(length, Math.ceil(array.length * growth) + 64));
  longer.set(array);
  return longer;
}
