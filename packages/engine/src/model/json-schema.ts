import * as z from "zod/mini";
import { modelSchema } from "./schema/model.ts";

/** The model's shape as JSON Schema, in draft 7, which is what editors read best. */
export function modelJsonSchema(): z.core.JSONSchema.JSONSchema {
  return { title: "Ebbline model", ...z.toJSONSchema(modelSchema, { io: "input", target: "draft-7" }) };
}
