/** The figure that a `share` of them lie below. */
export function quantile(figures: ArrayLike<number>, share: number): number {
  return Float64Array.from(figures).sort()[Math.min(figures.length - 1, Math.floor(share * figures.length))];
}
