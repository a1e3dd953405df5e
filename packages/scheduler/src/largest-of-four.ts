/**
 * Which of four neighbouring keys is the largest. That is a coin toss that no branch predictor can call, so the choice
 * is made by arithmetic.
 */
export function largestOfFour(keys: ArrayLike<number>, first: number): number {
  const left = first + +(keys[first + 1] > keys[first]);
  const right = first + 2 + +(keys[first + 3] > keys[first + 2]);
  return left + ((right - left) & -(keys[right] > keys[left]));
}
