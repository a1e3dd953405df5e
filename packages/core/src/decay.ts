import { type Duration, durationMs } from "./duration.ts";

/** How fast something fades: to a tenth after `window`, or to a half after `halfLife`. */
export type Decay = { window: Duration; halfLife?: undefined } | { halfLife: Duration; window?: undefined };

/** The lambda of `exp(-lambda * elapsed)`, for each millisecond. */
export function decayRate(decay: Decay): number {
  const { window, halfLife } = decay;
  if ((window === undefined) === (halfLife === undefined)) {
    throw new RangeError('Give either a window or a halfLife, such as { halfLife: "1h" }.');
  }
  const spanMs = durationMs(decay.window === undefined ? decay.halfLife : decay.window);
  if (spanMs === 0) throw new RangeError("A window or half-life must be longer than 0.");
  return (window === undefined ? Math.LN2 : Math.LN10) / spanMs;
}

/** What is left of `value` after `elapsedMs`. */
export function decayed(value: number, elapsedMs: number, ratePerMs: number): number {
  // A score with a `where` is 0 for most entities, and `exp` is the dearest part of an event.
  return value === 0 ? value : value * Math.exp(-ratePerMs * elapsedMs);
}

/**
 * A score that was `value` at `atMs`, with one more event, as of the later of the two times. Whichever is older is
 * discounted, so nothing overflows and arrival order changes only the rounding.
 */
export function withEvent(value: number, atMs: number, weight: number, eventMs: number, ratePerMs: number): number {
  return eventMs >= atMs
    ? decayed(value, eventMs - atMs, ratePerMs) + weight
    : value + decayed(weight, atMs - eventMs, ratePerMs);
}

/** When a score that is `value` at `atMs` falls to `threshold`, if nothing is added. */
export function crossingTime(value: number, atMs: number, threshold: number, ratePerMs: number): number {
  return atMs + Math.log(value / threshold) / ratePerMs;
}

/** Orders positive scores of one rate. Time passing does not change it, so a ranking never needs sorting again. */
export function forwardKey(value: number, atMs: number, epochMs: number, ratePerMs: number): number {
  return Math.log(value) + ratePerMs * (atMs - epochMs);
}

/** The same key, measured from another epoch. Keys near their epoch keep the most digits. */
export function rebasedKey(key: number, fromEpochMs: number, toEpochMs: number, ratePerMs: number): number {
  return key - ratePerMs * (toEpochMs - fromEpochMs);
}
