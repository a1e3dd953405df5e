export { DecayQueue, type Scored } from "./decay-queue.ts";
export { type Bump, type DesireEvent, type DesireFiring, Desires, type DesiresSnapshot } from "./desires/desires.ts";
export type { DesireOptions } from "./desires/options.ts";
export { type ThresholdOptions, Thresholds, type ThresholdTransition } from "./thresholds.ts";
