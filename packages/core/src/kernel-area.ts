import { decayRate } from "./decay.ts";
import { createKernel, type KernelDefinition } from "./kernels.ts";

/** The area under a kernel, at least 1 ms. Dividing the kernel by it gives the probability density of the lag. */
export function kernelAreaMs(definition: KernelDefinition): number {
  return Math.max(1, areaMs(definition));
}

function areaMs(definition: KernelDefinition): number {
  const { withinMs } = definition;
  switch (definition.kernel) {
    case "exponential": {
      const ratePerMs = decayRate({ halfLife: definition.halfLifeMs });
      return -Math.expm1(-ratePerMs * withinMs) / ratePerMs;
    }
    case "lognormal":
      return lognormalAreaMs(definition.peakMs, definition.spread, withinMs);
    case "uniform":
      return withinMs - definition.fromMs;
    case "histogram": {
      const { edgesMs } = definition;
      const kernel = createKernel(definition);
      const stepArea = (fromMs: number, step: number): number =>
        kernel.at(fromMs) * (Math.min(edgesMs[step + 1], withinMs) - fromMs);
      return edgesMs.slice(0, -1).reduce((sum, fromMs, step) => sum + stepArea(fromMs, step), 0);
    }
  }
}

/** Simpson's rule over `u = ln(lag / peak) / spread`, in which the integrand is a unit bell centred on `spread`. */
function lognormalAreaMs(peakMs: number, spread: number, withinMs: number): number {
  if (withinMs === 0) return 0;
  const steps = 1024;
  const last = Math.min(Math.log(withinMs / peakMs) / spread, spread + 8);
  const width = (last - Math.min(last, spread) + 8) / steps;
  let sum = 0;
  for (let step = 0; step <= steps; step++) {
    const u = last - step * width;
    sum += (step === 0 || step === steps ? 1 : 2 + 2 * (step % 2)) * Math.exp(spread * u - (u * u) / 2);
  }
  return (peakMs * spread * sum * width) / 3;
}
