export type * from "./answers.ts";
export { contributorsOf, rankContributors } from "./contributors.ts";
export { curveOf, traceCurve } from "./curve.ts";
export type { Standing } from "./standing.ts";
export { Trail } from "./trail.ts";
