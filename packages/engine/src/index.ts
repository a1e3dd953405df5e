export { modelJsonSchema } from "./model/json-schema.ts";
export { MODEL_LIMITS } from "./model/limits.ts";
export type * from "./model/model.ts";
export { parseModel } from "./model/parse-model.ts";
export { formatProblem, ModelError, type Path, type Problem } from "./model/problems.ts";
export type { ModelInput } from "./model/schema/model.ts";
