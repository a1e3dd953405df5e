/** A vector of numbers that are 0 or more, whose cost to read and clear is that of the places in use. */
export class SparseVector {
  /** The places in use are the first `size` of these, in order of first use. */
  readonly places: Int32Array;
  readonly values: Float64Array;
  size = 0;

  constructor(length: number) {
    this.places = new Int32Array(length);
    this.values = new Float64Array(length);
  }

  add(place: number, value: number): void {
    if (value === 0) return;
    if (this.values[place] === 0) this.places[this.size++] = place;
    this.values[place] += value;
  }

  clear(): void {
    while (this.size > 0) this.values[this.places[--this.size]] = 0;
  }
}
