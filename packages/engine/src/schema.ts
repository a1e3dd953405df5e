// The parts that the model's schema is made of, for other documents that should read and fail as a model does.
export { checkShape } from "./model/check-shape.ts";
export { refuse } from "./model/problems.ts";
export { resolveDuration } from "./model/resolve/values.ts";
export { count, duration, list, name, named, nonNegative, text } from "./model/schema/values.ts";
