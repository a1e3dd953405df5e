export { crossingTime, type Decay, decayed, decayRate, forwardKey, rebasedKey, withEvent } from "./decay.ts";
export { type Duration, durationMs, formatDuration } from "./duration.ts";
export {
  createKernel,
  exponentialKernel,
  histogramKernel,
  type Kernel,
  type KernelDefinition,
  kernelAreaMs,
  lognormalKernel,
  uniformKernel,
} from "./kernels.ts";
export { confirmationCredits, type Evidence, linkInterval, linkStrength, noisyOr } from "./links.ts";
