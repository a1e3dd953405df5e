export { crossingTime, type Decay, decayed, decayRate, forwardKey, rebasedKey, withEvent } from "./decay.ts";
export { type Duration, durationMs, formatDuration } from "./duration.ts";
