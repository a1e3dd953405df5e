import { z } from "zod";

/** The body of every error, as RFC 9457 lays it out. Some codes add members of their own. */
export const Problem = z
  .looseObject({
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable, for programs."),
    detail: z.string().describe("Where, what, and what to do."),
    row: z.int().optional().describe("The row of the batch that was refused, counting from 1."),
    field: z.string().optional(),
    value: z.unknown().optional(),
  })
  .meta({ id: "Problem" });
export type Problem = z.infer<typeof Problem>;
