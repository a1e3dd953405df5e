import { z } from "zod";

const kernel = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ kernel: z.literal(name), withinMs: z.number(), ...shape });

/** `createKernel` of `@ebbline/core` turns `kernel` into a curve. */
export const CauseKernel = z
  .object({
    type: z.string().describe('The type of cause, or "*" for any other.'),
    kernel: z.union([
      kernel("exponential", { halfLifeMs: z.number() }),
      kernel("lognormal", { peakMs: z.number(), spread: z.number() }),
      kernel("uniform", { fromMs: z.number() }),
      kernel("histogram", { edgesMs: z.array(z.number()), heights: z.array(z.number()) }),
    ]),
  })
  .meta({ id: "CauseKernel" });
export type CauseKernel = z.infer<typeof CauseKernel>;
