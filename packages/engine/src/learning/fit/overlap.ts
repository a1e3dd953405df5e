/** Keeps the matrix invertible when two terms are the same in every outcome. */
const RIDGE = 1e-6;

/**
 * How far the terms of a regression can stand in for each other, from the inverse of its information matrix. A term
 * that looks essential while the others are held still may be worth nothing once they can take up its outcomes.
 */
export class Overlap {
  /** The covariance of the estimates, each as a multiple of its present value. */
  readonly #covariance: Float64Array[];
  readonly #estimates: number[];

  constructor(upperTriangle: number[]) {
    const size = Math.sqrt(upperTriangle.length);
    const matrix = Array.from({ length: size }, (_, row) =>
      Float64Array.from({ length: size }, (_, column) => {
        const value = upperTriangle[Math.min(row, column) * size + Math.max(row, column)];
        return row === column ? Math.max(0, value) * (1 + RIDGE) + RIDGE : value;
      }),
    );
    invert(matrix);
    this.#covariance = matrix;
    this.#estimates = matrix.map(() => 1);
  }

  /** The square of a term's estimate over its standard error, with all others free to move. */
  wald(term: number): number {
    return Math.max(0, this.#estimates[term]) ** 2 / this.#covariance[term][term];
  }

  /** Sets a term to 0, and moves the others to where the likelihood is then highest, to second order. */
  drop(term: number): void {
    const pivot = this.#covariance[term];
    this.#covariance.forEach((row, other) => {
      if (other === term) return;
      const slope = row[term] / pivot[term];
      this.#estimates[other] -= slope * this.#estimates[term];
      for (let column = 0; column < row.length; column++) row[column] -= slope * pivot[column];
    });
  }
}

/** Gauss-Jordan elimination in place. A positive definite matrix needs no exchange of rows. */
function invert(matrix: Float64Array[]): void {
  matrix.forEach((pivot, at) => {
    const scale = 1 / pivot[at];
    pivot[at] = 1;
    for (let column = 0; column < pivot.length; column++) pivot[column] *= scale;
    for (const row of matrix) {
      if (row === pivot) continue;
      const factor = row[at];
      row[at] = 0;
      for (let column = 0; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
}
