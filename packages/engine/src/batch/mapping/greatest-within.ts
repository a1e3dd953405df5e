/** The greatest of `values`, or NaN unless each is a number from `least` to `most`. -Infinity if there are none. */
export function greatestWithin(values: Float64Array, least: number, most: number): number {
  let greatest = -Infinity;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!(value >= least && value <= most)) return Number.NaN;
    if (value > greatest) greatest = value;
  }
  return greatest;
}
