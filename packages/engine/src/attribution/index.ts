export { askFeedbackSync, askWhySync } from "./ask.ts";
export { attributionQueries } from "./queries/index.ts";
