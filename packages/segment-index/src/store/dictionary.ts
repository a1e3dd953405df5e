import { NONE, RowPool, withRoom } from "./rows.ts";

const BYTES_AN_ENTRY = 80;

/** Numbers for names. A name is dropped with its last use, and its number then serves another. */
export class Dictionary {
  readonly #numbers = new Map<string, number>();
  readonly #names: string[] = [];
  readonly #pool = new RowPool();
  #uses = new Int32Array(0);
  #characters = 0;
  #version = 0;

  /** Rises whenever a name is added or dropped. */
  get version(): number {
    return this.#version;
  }

  get size(): number {
    return this.#numbers.size;
  }

  /** Every number is less than this. */
  get end(): number {
    return this.#names.length;
  }

  get bytesUsed(): number {
    return this.#numbers.size * BYTES_AN_ENTRY + this.#characters;
  }

  /** The name's number, counting one more use of it. */
  use(name: string): number {
    let number = this.#numbers.get(name);
    if (number === undefined) {
      number = this.#pool.take();
      this.#numbers.set(name, number);
      this.#names[number] = name;
      this.#uses = withRoom(this.#uses, number);
      this.#characters += name.length;
      this.#version++;
    }
    this.#uses[number]++;
    return number;
  }

  release(number: number): void {
    if (--this.#uses[number] > 0) return;
    this.#characters -= this.#names[number].length;
    this.#numbers.delete(this.#names[number]);
    this.#names[number] = "";
    this.#pool.giveBack(number);
    this.#version++;
  }

  find(name: string): number {
    return this.#numbers.get(name) ?? NONE;
  }

  nameOf(number: number): string {
    return this.#names[number];
  }

  usesOf(name: string): number {
    const number = this.find(name);
    return number === NONE ? 0 : this.#uses[number];
  }

  names(): IterableIterator<string> {
    return this.#numbers.keys();
  }
}
