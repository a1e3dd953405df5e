/**
 * Which of four neighbouring keys is the largest. That is a coin toss that no branch predictor can call, so the choice
 * is made by arithmetic, from comparisons of which none waits for another.
 */
export function largestOfFour(keys: ArrayLike<number>, first: number): number {
  const a = keys[first];
  const b = keys[first + 1];
  const c = keys[first + 2];
  const d = keys[first + 3];
  const left = +(b > a);
  const right = 2 + +(d > c);
  const rightWins = (+(c > a) & +(c > b)) | (+(d > a) & +(d > b));
  return first + (left ^ ((left ^ right) & -rightWins));
}
