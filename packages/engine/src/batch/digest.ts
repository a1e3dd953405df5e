const halves = new Int32Array(2);
const whole = new Float64Array(halves.buffer);

/**
 * A 52-bit hash, which a double holds exactly: two 32-bit lanes with different multipliers, mixed into each other at
 * the end. Stored data depends on it, so it never changes.
 */
export class Digest {
  #high = 0;
  #low = 0;

  addBytes(bytes: Uint8Array, start: number, end: number): this {
    this.#addWord(end - start);
    for (let at = start; at < end; at++) this.#addWord(bytes[at]);
    return this;
  }

  addText(text: string): this {
    this.#addWord(text.length);
    for (let at = 0; at < text.length; at++) this.#addWord(text.charCodeAt(at));
    return this;
  }

  addNumber(number: number): this {
    // NaN and zero each have more than one pattern of bits.
    whole[0] = Number.isNaN(number) ? Number.MAX_VALUE : number + 0;
    this.#addWord(halves[0]);
    this.#addWord(halves[1]);
    return this;
  }

  /** The hash of all that was added since the last call. */
  finish(): number {
    const low = scramble(this.#low ^ scramble(this.#high));
    const high = scramble(this.#high + low);
    this.#high = 0;
    this.#low = 0;
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  }

  #addWord(word: number): void {
    const high = Math.imul((this.#high ^ word) + 1, 0x9e3779b1);
    const low = Math.imul((this.#low ^ word) + high, 0x85ebca77);
    this.#high = high ^ (high >>> 15);
    this.#low = low ^ (low >>> 13);
  }
}

function scramble(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0xc2b2ae3d);
  return mixed ^ (mixed >>> 15);
}
