/** Far enough below the largest double that no sum of weights overflows. */
const MAX_WEIGHT = 1e100;
/** The range of a Date. */
const MAX_TIME_MS = 8.64e15;

export function checkWeight(weight: number): void {
  if (typeof weight !== "number" || !(Math.abs(weight) <= MAX_WEIGHT)) {
    throw new RangeError(`The weight ${weight} is not a number from -1e100 to 1e100.`);
  }
}

export function checkTime(timeMs: number): void {
  if (typeof timeMs !== "number" || !(Math.abs(timeMs) <= MAX_TIME_MS)) {
    throw new RangeError(`The time ${timeMs} is not a number of milliseconds, such as Date.now() gives.`);
  }
}
