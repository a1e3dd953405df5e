const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function mixed(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

function hex(word: number): string {
  return HEX[word >>> 24] + HEX[(word >>> 16) & 255] + HEX[(word >>> 8) & 255] + HEX[word & 255];
}

/**
 * 96 bits that stand for a transition's content. Receivers keep ids to drop repeats, so this never changes. Each step
 * is a bijection of the three words, so nothing that was taken in is lost before the end.
 */
export class TransitionId {
  #a = 0x243f6a88;
  #b = 0x13198a2e;
  #c = 0x03707344;

  text(text: string): this {
    for (let index = 0; index < text.length; index++) this.#take(text.charCodeAt(index));
    this.#take(~text.length);
    return this;
  }

  integer(value: number): this {
    this.#take(value | 0);
    this.#take(Math.floor(value / 2 ** 32));
    return this;
  }

  toString(): string {
    this.#take(0);
    this.#take(0);
    return hex(this.#a) + hex(this.#b) + hex(this.#c);
  }

  #take(word: number): void {
    this.#a = mixed(this.#a ^ word) ^ this.#c;
    this.#b = mixed(this.#b + this.#a);
    this.#c = (this.#c + this.#b) | 0;
  }
}
