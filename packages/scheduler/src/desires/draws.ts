// Stored desires and their firing times depend on every constant here, so none of them ever changes.

const WORD = 2 ** 32;

/** MurmurHash3's final mix. */
function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/**
 * Names a stream of draws after some bytes and the stream (or seed) that they belong to. It is 52 bits wide, since
 * among a million entities a hundred pairs would share 32 bits, and fire together for ever. It is never 0.
 */
export function streamOf(parent: number, name: Uint8Array): number {
  let low = mix(parent ^ 0x811c9dc5);
  let high = mix(((parent / WORD) ^ 0x9e3779b9) + low);
  for (let at = 0; at < name.length; at++) {
    low = Math.imul(low ^ name[at], 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + name[at], 0x2c1b3c6d);
  }
  return (mix(high) >>> 12) * WORD + (mix(low + high) >>> 0) + 1;
}

/** A stream's draw for a whole number: uniform in [0, 1), and the same whenever it is asked for. */
export function draw(stream: number, index: number): number {
  const low = mix(stream ^ index);
  return (mix((low + ((stream / WORD) | 0) + Math.imul((index / WORD) | 0, 0x9e3779b9)) | 0) >>> 0) / WORD;
}
