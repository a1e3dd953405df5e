export type * from "./answers.ts";
export { contributorsOf } from "./contributors.ts";
export { curveOf } from "./curve.ts";
export type { Standing } from "./standing.ts";
export { Trail } from "./trail.ts";
