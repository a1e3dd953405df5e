/** The position of a row that is in no heap. */
export const NOWHERE = -1;

/** Where each row stands in its heap. Heaps may share one of these, as long as no row is in two of them. */
export class RowPositions {
  /** Each is stored plus one, so that fresh zeroed memory means "nowhere". */
  #positions = new Int32Array(16);

  get byteLength(): number {
    return this.#positions.byteLength;
  }

  /** The row's position, or `NOWHERE`. */
  of(row: number): number {
    return row < this.#positions.length ? this.#positions[row] - 1 : NOWHERE;
  }

  /** Makes room for a row, which must happen before it is first placed. */
  reserve(row: number): void {
    if (row < this.#positions.length) return;
    const grown = new Int32Array(Math.max(row + 1, this.#positions.length * 2));
    grown.set(this.#positions);
    this.#positions = grown;
  }

  place(row: number, position: number): void {
    this.#positions[row] = position + 1;
  }
}
