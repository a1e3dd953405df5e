import { grown } from "../entities/grown.ts";
import type { Extra } from "./run.ts";
import type { Label } from "./sink.ts";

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
  /** In the order that they are written. */
  readonly words = new Int32Array(3);
  /** The content is gathered first, so that one loop mixes it all with the three words in registers. */
  #content = new Int32Array(0);
  #length = 0;

  /** Begins an id with its entity. */
  text(text: string): this {
    this.#reserve(text.length);
    for (let index = 0; index < text.length; index++) this.#content[this.#length + index] = text.charCodeAt(index);
    return this.#endText(text.length);
  }

  /** The same, from the bytes of text that is all ASCII. */
  ascii(bytes: Uint8Array, start: number, end: number): this {
    this.#reserve(end - start);
    for (let at = start; at < end; at++) this.#content[this.#length + at - start] = bytes[at];
    return this.#endText(end - start);
  }

  /** Takes in all that follows the entity, and sets `words`. Another id may then begin. */
  finish({ name, kind }: Label, timeMs: number, extra: Extra | undefined): this {
    this.text(name).text(kind);
    this.#integer(timeMs);
    this.#integer(extra?.repeat ?? 0);
    this.#integer(0);
    this.#mix();
    return this;
  }

  toString(): string {
    return hex(this.words[0]) + hex(this.words[1]) + hex(this.words[2]);
  }

  /** Room for a text, its end, and the three integers that may follow. */
  #reserve(length: number): void {
    if (this.#length + length + 7 > this.#content.length)
      this.#content = grown(this.#content, this.#length + length + 7);
  }

  #endText(length: number): this {
    this.#length += length;
    this.#content[this.#length++] = ~length;
    return this;
  }

  #integer(value: number): void {
    this.#content[this.#length++] = value;
    this.#content[this.#length++] = Math.floor(value / 2 ** 32);
  }

  #mix(): void {
    const content = this.#content;
    let a = 0x243f6a88;
    let b = 0x13198a2e;
    let c = 0x03707344;
    for (let at = 0, length = this.#length; at < length; at++) {
      a = mixed(a ^ content[at]) ^ c;
      b = mixed((b + a) | 0);
      c = (c + b) | 0;
    }
    this.words[0] = a;
    this.words[1] = b;
    this.words[2] = c;
    this.#length = 0;
  }
}
