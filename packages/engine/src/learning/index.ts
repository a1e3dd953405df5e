export type { Learned, LearnedLink } from "./fit/fit.ts";
export { type LearnOptions, learn, learnSync } from "./learn.ts";
export { learnStep } from "./learn-step.ts";
