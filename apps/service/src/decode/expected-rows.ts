/** Room for all the rows of some bytes, even if the rest are somewhat shorter than the `rows` in the first `doneBytes`. */
export function expectedRows(rows: number, doneBytes: number, allBytes: number): number {
  return Math.ceil((1.125 * rows * allBytes) / doneBytes);
}
