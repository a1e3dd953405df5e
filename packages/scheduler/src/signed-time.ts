/** Enough to make any time from the year 0 on positive, which frees its sign. */
const SHIFT_MS = 2 ** 47;

/** A time and a yes or no in one number. 0 is "no, since before any time". */
export function signedTime(yes: boolean, timeMs: number): number {
  return yes ? timeMs + SHIFT_MS : -(timeMs + SHIFT_MS);
}

export function isYes(signed: number): boolean {
  return signed > 0;
}

export function timeOf(signed: number): number {
  return Math.abs(signed) - SHIFT_MS;
}
