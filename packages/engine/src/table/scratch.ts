/** Several times what a piece of a file takes. Only the pages that have been used are in memory. */
const ARENA_BYTES = 16 * 1024 * 1024;
/** Typed arrays up to this size live on the JavaScript heap, where they are cheaper to make than a view. */
export const SMALL_BYTES = 64;
const ALIGNMENT = 8;

interface ArrayType<Values> {
  new (length: number): Values;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): Values;
  readonly BYTES_PER_ELEMENT: number;
}

let arena: Uint8Array<ArrayBuffer> | undefined;
let isLending = false;
let lentBytes = 0;

/**
 * Runs `work`, and then takes back every `scratch` array that it made, so neither those nor a table that it read may
 * outlive it. A buffer of its own for each column would cost page faults, and set off a full collection every few tables.
 */
export function withScratch<Result>(work: () => Result): Result {
  if (isLending) return work();
  isLending = true;
  try {
    return work();
  } finally {
    isLending = false;
    lentBytes = 0;
  }
}

/** An array of zeros. Within `withScratch` it is only lent; anywhere else it is an ordinary one. */
export function scratch<Values>(Type: ArrayType<Values>, length: number): Values {
  const byteLength = length * Type.BYTES_PER_ELEMENT;
  const start = lentBytes;
  if (!isLending || byteLength <= SMALL_BYTES || start + byteLength > ARENA_BYTES) return new Type(length);
  arena ??= new Uint8Array(ARENA_BYTES);
  arena.fill(0, start, start + byteLength);
  lentBytes += Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT;
  return new Type(arena.buffer, start, length);
}

/** A `scratch` array that starts with `values`. */
export function lengthened<Values extends Uint8Array | Uint32Array>(values: Values, length: number): Values {
  const longer = scratch(values.constructor as ArrayType<Values>, length);
  longer.set(values);
  return longer;
}
