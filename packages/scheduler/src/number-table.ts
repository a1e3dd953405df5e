/** Whole numbers by index, all -1 at first. Each is stored plus one, so that fresh zeroed memory needs no filling. */
export class NumberTable {
  #numbers = new Int32Array(0);

  get(index: number): number {
    return index < this.#numbers.length ? this.#numbers[index] - 1 : -1;
  }

  set(index: number, number: number): void {
    if (index >= this.#numbers.length) {
      const grown = new Int32Array(2 ** Math.ceil(Math.log2(index + 16)));
      grown.set(this.#numbers);
      this.#numbers = grown;
    }
    this.#numbers[index] = number + 1;
  }
}
