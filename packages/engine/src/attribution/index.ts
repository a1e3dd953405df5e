export { type Ask, askFeedback, askWhy, askWhyEach, askWhySync } from "./ask.ts";
export { Attribution, type EntityDirectory } from "./attribution.ts";
export { attributionQueries } from "./queries/index.ts";
export type { History } from "./slot-snapshot.ts";
