const CAPACITY = 64;

/** A few weights that are yet to be added to their rows, in the order that they came. */
export class PendingBumps {
  readonly rows = new Int32Array(CAPACITY);
  readonly weights = new Float64Array(CAPACITY);
  readonly timesMs = new Float64Array(CAPACITY);
  count = 0;

  get isFull(): boolean {
    return this.count === CAPACITY;
  }

  push(row: number, weight: number, timeMs: number): void {
    const at = this.count++;
    this.rows[at] = row;
    this.weights[at] = weight;
    this.timesMs[at] = timeMs;
  }

  isLastOfItsRow(at: number): boolean {
    return this.rows.lastIndexOf(this.rows[at], this.count - 1) === at;
  }
}
