export { crossingTime, type Decay, decayed, decayRate, forwardKey, rebasedKey, withEvent } from "./decay.ts";
export { type Duration, durationMs, formatDuration } from "./duration.ts";
export { kernelAreaMs } from "./kernel-area.ts";
export type { Kernel } from "./kernel-shapes.ts";
export {
  createKernel,
  exponentialKernel,
  histogramKernel,
  type KernelDefinition,
  lognormalKernel,
  uniformKernel,
} from "./kernels.ts";
export { confirmationCredits, type Evidence, linkInterval, linkStrength, noisyOr } from "./links.ts";
